package io.flashsale.cli.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What must not outlive a scenario, even after Ctrl-C. It is cleared away newest first. */
final class Leftovers implements AutoCloseable {
    private final Deque<Runnable> chores = new ConcurrentLinkedDeque<>();

    Leftovers() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    void add(Runnable chore) {
        chores.push(chore);
    }

    Process start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        add(() -> {
            process.destroy();
            process.onExit().join();
        });
        return process;
    }

    /** Copies a resource of this package, edited, into a temporary folder of its own. */
    Path unpack(String resource, UnaryOperator<String> edit) throws IOException {
        Path folder = Files.createTempDirectory("flashsale-bench");
        add(() -> delete(folder));
        try (InputStream text = Objects.requireNonNull(Leftovers.class.getResourceAsStream(resource))) {
            return Files.writeString(
                    folder.resolve(resource), edit.apply(new String(text.readAllBytes(), StandardCharsets.UTF_8)));
        }
    }

    @Override
    public synchronized void close() {
        Runnable chore = chores.poll();
        if (chore != null) {
            try (this) {
                chore.run();
            }
        }
    }

    private static void delete(Path folder) {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
