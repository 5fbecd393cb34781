package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Home;
import io.flashsale.events.OrderIds;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The logs in which the services list order ids. A line is a time, a step, a colon and the ids. */
final class Trails {
    private static final String SUFFIX = ".trail";

    private Trails() {}

    static Path file(Home home, String service) {
        return home.log(service + SUFFIX);
    }

    /** Each step of the order, the earliest first, with the service that took it. */
    static List<String> follow(Home home, String orderId) throws IOException {
        if (!OrderIds.isWellFormed(orderId)) {
            throw new Failure("'" + orderId + "' is not an order id", "Give all " + OrderIds.LENGTH + " characters");
        }
        Path logs = home.root().resolve("logs");
        List<String> steps = new ArrayList<>();
        if (Files.isDirectory(logs)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(logs, "*" + SUFFIX + ".log*")) {
                for (Path file : files) {
                    steps.addAll(stepsIn(file, orderId));
                }
            }
        }
        if (steps.isEmpty()) {
            throw new Failure(
                    "No log in " + logs + " names that order", "Find an older order's history with `flashsale replay`");
        }
        return steps.stream().sorted().toList();
    }

    private static List<String> stepsIn(Path file, String orderId) throws IOException {
        String name = file.getFileName().toString();
        String service = name.substring(0, name.indexOf(SUFFIX));
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.filter(line -> line.contains(orderId))
                    .map(line -> line.substring(0, line.lastIndexOf(':')).replaceFirst(" ", "  " + service + "  "))
                    .toList();
        }
    }
}
