package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Flashsale;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A stack in a temporary home, for what cannot be undone. It uses none of the servers or secrets of the shell. */
public final class ScratchStack implements AutoCloseable {
    private static final int PORTS = 20;
    private static final int LOWEST_PORT = 21_000;
    private static final int HIGHEST_PORT = 23_000;

    private final Path home;

    public ScratchStack() throws IOException {
        home = Files.createTempDirectory("flashsale-scratch");
    }

    public void up(Map<String, String> settings) throws IOException {
        ProcessBuilder up = command("up", "--no-demo");
        up.environment().putAll(settings);
        up.environment().put("FLASHSALE_PORT", Integer.toString(freePorts()));
        run(up);
    }

    public Settings settings() {
        return new Settings(Map.of("FLASHSALE_HOME", home.toString()));
    }

    @Override
    public void close() {
        try {
            run(command("down"));
            Folders.delete(home);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ProcessBuilder command(String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dflashsale.programs=" + System.getProperty("flashsale.programs", ""),
                "-cp",
                System.getProperty("java.class.path"),
                Flashsale.class.getName()));
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).redirectErrorStream(true);
        command.environment()
                .keySet()
                .removeIf(name -> name.startsWith("FLASHSALE_") && !name.equals("FLASHSALE_JAVA_OPTS"));
        command.environment().put("FLASHSALE_HOME", home.toString());
        return command;
    }

    private static void run(ProcessBuilder command) throws IOException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new Failure("A temporary stack failed: " + output.strip(), "Check that `flashsale up` works");
        }
    }

    private static int freePorts() {
        return IntStream.iterate(LOWEST_PORT, first -> first < HIGHEST_PORT, first -> first + PORTS)
                .filter(first -> IntStream.range(first, first + PORTS).allMatch(Ports::isFree))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "There are no " + PORTS + " free ports from " + LOWEST_PORT + " to " + HIGHEST_PORT,
                        "Stop what listens there"));
    }
}
