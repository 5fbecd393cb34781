package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The JVM flags of each Java process in the local stack. FLASHSALE_JAVA_OPTS adds to the services' flags. */
public enum Jvm {
    /** Little survives a collection, so one thread is quickest. The heap grows only for a crowd that waits. */
    INGRESS("-XX:+UseSerialGC -Xmn80m -Xms144m -Xmx512m"),
    PROJECTOR("-XX:+UseSerialGC -Xmn96m -Xms192m -Xmx512m"),
    /** The broker works per batch, so the optimising compiler would cost a small machine more than it saves. */
    KAFKA("-XX:+UseParallelGC -Xms512m -Xmx512m -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED"),
    /** Runs for a second or two, to format Kafka's folder. */
    TOOL("-XX:+UseSerialGC -XX:TieredStopAtLevel=1");

    private final String flags;

    Jvm(String flags) {
        this.flags = flags;
    }

    /** The command up to the program's jar, for the caller to go on with. */
    List<String> command(Daemon daemon, String program) {
        var command = new ArrayList<String>();
        command.add(java());
        command.add("-Duser.dir=" + daemon.folder());
        command.add("-XX:+ExitOnOutOfMemoryError");
        if (System.getProperty("os.name").equals("Linux")) {
            command.add("-XX:+UseTransparentHugePages");
        }
        command.addAll(List.of(flags.split(" ")));
        // The tool's few classes would take the place of the broker's.
        command.addAll(classArchive(program, this != TOOL));
        return command;
    }

    /**
     * Halves a start. The JVM writes the archive as it first stops, and again for another JVM. The checksum keeps it
     * from using one that a crash damaged.
     */
    public static List<String> classArchive(String program, boolean mayWrite) {
        Path jar = Path.of(jar(program));
        Path archive = jar.resolveSibling("daemon.jsa");
        boolean writes = mayWrite && Files.isWritable(jar.resolveSibling(""));
        if (!writes && !Files.exists(archive)) {
            // Naming a missing archive would turn off the JDK's own.
            return List.of();
        }
        return List.of(
                "-XX:SharedArchiveFile=" + archive,
                writes ? "-XX:+AutoCreateSharedArchive" : "-XX:-AutoCreateSharedArchive",
                "-XX:+VerifySharedSpaces",
                // Else it would name each class that it leaves out.
                "-Xlog:cds*=off,aot*=off");
    }

    /** The Java that runs this command. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** A program's jar: {@code <programs>/<program>/<program>.jar}, where the launcher names the folder. */
    public static String jar(String program) {
        Path programs = Path.of(System.getProperty("flashsale.programs", "")).toAbsolutePath();
        Path jar = programs.resolve(program).resolve(program + ".jar");
        if (!Files.exists(jar)) {
            throw new Failure(jar + " is missing", "Start the command through the `flashsale` launcher");
        }
        return jar.toString();
    }
}
