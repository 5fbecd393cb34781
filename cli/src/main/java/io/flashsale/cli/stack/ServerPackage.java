package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Where a server's program comes from: PATH if it is new enough there, else conda-forge, into the user's cache. */
enum ServerPackage {
    REDIS("redis-server", "Redis server v=", "7.2", "redis-8", List.of("redis-server=8"), "redis", Setting.REDIS_URL),
    MYSQL(
            "mysqld",
            "Ver ",
            "8.4",
            "mysql-8.4",
            List.of("mysql-server=8.4", "mysql-client=8.4"),
            "mysql@8.4",
            Setting.MYSQL_URL);

    private final String program;
    private final String versionLabel;
    private final String oldestVersion;
    private final String cacheFolder;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> condaPackages;

    private final String brewFormula;
    private final Setting url;

    ServerPackage(
            String program,
            String versionLabel,
            String oldestVersion,
            String cacheFolder,
            List<String> condaPackages,
            String brewFormula,
            Setting url) {
        this.program = program;
        this.versionLabel = versionLabel;
        this.oldestVersion = oldestVersion;
        this.cacheFolder = cacheFolder;
        this.condaPackages = condaPackages;
        this.brewFormula = brewFormula;
        this.url = url;
    }

    Path locate(Path cache) throws IOException, InterruptedException {
        Optional<Path> onPath = Executables.find(program);
        if (onPath.isPresent() && isSuitable(Executables.output(onPath.get().toString(), "--version"))) {
            return onPath.get();
        }
        Path prefix = cache.resolve(cacheFolder);
        if (!Files.exists(completionMark(prefix))) {
            install(cache, prefix);
        }
        return prefix.resolve("bin").resolve(program);
    }

    /** MariaDB also installs a mysqld, with a higher version number. */
    boolean isSuitable(String versionOutput) {
        Matcher version = Pattern.compile(versionLabel + "(\\d+\\.\\d+)").matcher(versionOutput);
        return version.find()
                && !versionOutput.contains("MariaDB")
                && Arrays.compare(numbers(version.group(1)), numbers(oldestVersion)) >= 0;
    }

    private void install(Path cache, Path prefix) throws IOException, InterruptedException {
        Path conda = Stream.of("micromamba", "mamba", "conda")
                .flatMap(name -> Executables.find(name).stream())
                .findFirst()
                .orElseThrow(this::noInstaller);
        Files.createDirectories(cache);
        // A file lock keeps out other processes, but not this one's other threads.
        synchronized (ServerPackage.class) {
            Folders.whileLocked(cache.resolve("lock"), () -> {
                if (!Files.exists(completionMark(prefix))) {
                    Folders.delete(prefix);
                    var command = new ArrayList<>(List.of(conda.toString(), "create", "--yes", "--prefix"));
                    command.addAll(List.of(prefix.toString(), "--override-channels", "--channel", "conda-forge"));
                    command.addAll(condaPackages);
                    new Log(cache.resolve(cacheFolder + ".log"))
                            .run("Installing " + program, Executables.withoutSettings(command));
                    Files.createFile(completionMark(prefix));
                }
            });
        }
    }

    private Failure noInstaller() {
        String line = System.getProperty("os.name").startsWith("Mac")
                ? "Run `brew install " + brewFormula + " && brew link --force " + brewFormula + "`"
                : "Install Miniforge with `curl -fLO https://github.com/conda-forge/miniforge/releases/latest/download/"
                        + "Miniforge3-Linux-$(uname -m).sh && bash Miniforge3-Linux-$(uname -m).sh`";
        return new Failure(
                "PATH has no " + program + " " + oldestVersion + " or later, nor micromamba, mamba or conda to get it",
                line + ", or set " + url.variable());
    }

    private static Path completionMark(Path prefix) {
        return prefix.resolve(".installed");
    }

    private static int[] numbers(String version) {
        return Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }
}
