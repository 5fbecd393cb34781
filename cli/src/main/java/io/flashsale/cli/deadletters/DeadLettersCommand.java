package io.flashsale.cli.deadletters;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import io.flashsale.cli.Lines;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(name = "dead-letters", description = "List, redrive or dismiss the records that could not be decided.")
public final class DeadLettersCommand implements Runnable {
    private static final String PATH = "/api/admin/dead-letters";
    private static final int MOST_CORRECTION_BYTES = 1 << 20;

    static final class Listing {
        @Option(names = "--all", description = "Also list those that were redriven or dismissed.")
        boolean all;

        @Option(names = "--json", description = "Print each as a line of JSON, with its value.")
        boolean json;
    }

    @Spec
    CommandSpec spec;

    @Mixin
    Listing listing = new Listing();

    @Override
    public void run() {
        list(listing);
    }

    @Command(description = "List the parked records, oldest first. This is the default.")
    void list(@Mixin Listing options) {
        var listed = new AtomicLong();
        new BackOffice(Settings.load()).forEach(PATH, "deadLetters", letter -> {
            if (options.all || isParked(letter)) {
                listed.incrementAndGet();
                print(options.json ? letter.toString() : lineOf(letter));
            }
        });
        if (listed.get() == 0) {
            spec.commandLine().getErr().println("Nothing is parked.");
        }
    }

    @Command(description = "Send parked records to the orders topic again. One that is still bad is not sent.")
    void redrive(
            @Parameters(paramLabel = "ID", arity = "0..*", description = "As listed.") @Nullable List<String> given,
            @Option(names = "--all", description = "Every record that is still parked.") boolean all,
            @Option(names = "--value", paramLabel = "FILE", description = "A corrected event to send in its place.")
                    @Nullable
                    Path file) {
        List<String> ids = new ArrayList<>(given == null ? List.of() : given);
        if (all != ids.isEmpty() || (file != null && ids.size() != 1)) {
            throw new ParameterException(spec.commandLine(), "Name ids or --all, and with --value exactly one id");
        }
        var backOffice = new BackOffice(Settings.load());
        if (all) {
            backOffice.forEach(PATH, "deadLetters", letter -> {
                if (isParked(letter)) {
                    ids.add(letter.path("id").asString());
                }
            });
        }
        byte[] correction = file == null ? new byte[0] : read(file);
        int refused = 0;
        for (String id : ids) {
            JsonNode answer = backOffice.postUnlessConflict(pathOf(id, "redrive"), correction);
            if (answer.has("detail")) {
                refused++;
                print(Lines.one(id + "  not sent. " + answer.path("detail").asString()));
            } else {
                print(lineOf(answer));
            }
        }
        if (refused > 0) {
            throw new Failure(
                    refused + " of " + ids.size() + " would only be parked again",
                    "Correct each with --value, or dismiss it");
        }
    }

    @Command(description = "Take parked records off the list. They stay in their topic.")
    void dismiss(@Parameters(paramLabel = "ID", arity = "1..*", description = "As listed.") List<String> ids) {
        var backOffice = new BackOffice(Settings.load());
        ids.forEach(id -> print(lineOf(backOffice.post(pathOf(id, "dismiss"), ""))));
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] value = in.readNBytes(MOST_CORRECTION_BYTES);
            if (value.length == 0) {
                throw new Failure(file + " is empty", "Write the corrected event into it");
            }
            return value;
        } catch (IOException e) {
            throw new Failure("Cannot read " + file, "Check the name after --value", e);
        }
    }

    private static boolean isParked(JsonNode letter) {
        return letter.path("state").asString().equals("parked");
    }

    private static String pathOf(String id, String action) {
        return PATH + "/" + URLEncoder.encode(id, StandardCharsets.UTF_8) + "/" + action;
    }

    private static String lineOf(JsonNode letter) {
        return Lines.one("%s  %s  %s  %s-%s@%s  %s"
                .formatted(
                        letter.path("id").asString(),
                        letter.path("state").asString(),
                        letter.path("parkedAt").asString(),
                        letter.path("topic").asString(),
                        letter.path("partition").asString(),
                        letter.path("offset").asString(),
                        letter.path("reason").asString()));
    }

    private void print(String line) {
        spec.commandLine().getOut().println(line);
    }
}
