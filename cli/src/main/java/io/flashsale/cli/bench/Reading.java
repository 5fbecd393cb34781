package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import io.flashsale.cli.stack.Jvm;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** How many lines came from a command or a download, and how long after it was started the last one came. */
record Reading(long lines, Duration elapsed) {
    static Reading of(InputStream text, Instant startedAt) throws IOException {
        try (text) {
            long lines = 0;
            byte[] buffer = new byte[1 << 16];
            for (int length = text.read(buffer); length >= 0; length = text.read(buffer)) {
                for (int i = 0; i < length; i++) {
                    if (buffer[i] == '\n') {
                        lines++;
                    }
                }
            }
            return new Reading(lines, Duration.between(startedAt, Instant.now()));
        }
    }

    /** Runs {@code flashsale} in a process of its own, with the heap that the launcher gives a replay. */
    static Reading ofCommand(Bench bench, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Jvm.java(), "-XX:+UseSerialGC", "-Xmx256m"));
        command.add("-Dflashsale.programs=" + System.getProperty("flashsale.programs"));
        command.addAll(List.of("-jar", Jvm.jar("cli")));
        command.addAll(List.of(arguments));
        Instant startedAt = Instant.now();
        Process process = bench.leftovers().start(new ProcessBuilder(command));
        Reading reading = of(process.getInputStream(), startedAt);
        if (process.waitFor() != 0) {
            throw new Failure(
                    "`flashsale " + String.join(" ", arguments) + "` failed",
                    new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8).strip());
        }
        return reading;
    }

    /** Shows the rate of a CSV file's rows, which must be one for each stored order. */
    void showRows(String what, long orders, Figures figures) {
        long rows = lines - 1;
        figures.rate(what, rows, elapsed);
        figures.check(rows == orders, "there were " + rows + " " + what + " for " + orders + " orders");
    }
}
