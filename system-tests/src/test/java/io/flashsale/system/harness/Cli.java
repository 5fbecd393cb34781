package io.flashsale.system.harness;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs {@code ./flashsale} with the given settings and none of the shell's, so it cannot reach the user's stack. */
public record Cli(Path launcher, Map<String, String> settings) {
    static final Path OF_CHECKOUT = Checkout.ROOT.resolve("flashsale");

    public Cli(Map<String, String> settings) {
        this(OF_CHECKOUT, settings);
    }

    public Cli with(String name, String value) {
        return with(Map.of(name, value));
    }

    public Cli with(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(settings);
        all.putAll(more);
        return new Cli(launcher, all);
    }

    public Outcome run(String... arguments) {
        return Outcome.of(command(arguments));
    }

    /** For a command that the test starts and ends itself. */
    public ProcessBuilder command(String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        words.add(0, launcher.toString());
        ProcessBuilder command = new ProcessBuilder(words).directory(Checkout.ROOT.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("FLASHSALE_"));
        command.environment().putAll(settings);
        return command;
    }
}
