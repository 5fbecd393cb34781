package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "bench",
        description = "Measure throughput and latency, on sandbox sales.",
        subcommands = RehearsalCommand.class)
public final class BenchCommand implements Callable<Integer> {
    static final String ABOUT_URL =
            "A shop to load in place of the local stack. The FLASHSALE_* settings must be its own.";
    static final int MOST_SECONDS = 600;
    private static final int MOST_ORDERS = 20_000_000;
    private static final int MOST_CONNECTIONS = 10_000;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "SCENARIO",
            completionCandidates = Scenarios.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: the headline ones.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Length of each measurement (default: ${DEFAULT-VALUE}).")
    int seconds = 10;

    @Option(
            names = "--warm-up",
            paramLabel = "N",
            description = "Seconds of load before each measurement (default: ${DEFAULT-VALUE}).")
    int warmUpSeconds = 15;

    @Option(
            names = "--connections",
            paramLabel = "N",
            description = "Connections under full load (default: ${DEFAULT-VALUE}).")
    int connections = 256;

    @Option(
            names = "--orders",
            paramLabel = "N",
            description = "Orders to store for replay, rebuild, export and console (default: ${DEFAULT-VALUE}).")
    int orders = 1_000_000;

    @Option(names = "--url", paramLabel = "URL", description = ABOUT_URL)
    @Nullable
    String url;

    @Override
    public Integer call() throws Exception {
        requireRange(spec, "--seconds", seconds, 1, MOST_SECONDS);
        requireRange(spec, "--warm-up", warmUpSeconds, 0, MOST_SECONDS);
        requireRange(spec, "--connections", connections, 1, MOST_CONNECTIONS);
        requireRange(spec, "--orders", orders, 1, MOST_ORDERS);
        for (String name : names) {
            if (!Scenarios.names().contains(name)) {
                throw new ParameterException(
                        spec.commandLine(),
                        "There is no scenario '" + name + "', only " + String.join(", ", Scenarios.names()));
            }
        }
        Target target = Target.of(url, Settings.load());
        Figures figures = new Figures();
        StoredOrders storedOrders = new StoredOrders(orders);
        for (Scenarios.Entry entry : Scenarios.select(names)) {
            figures.begin(entry.name());
            try (Progress progress = new Progress();
                    Bench bench = new Bench(
                            target,
                            seconds,
                            warmUpSeconds,
                            connections,
                            storedOrders,
                            activity -> progress.show(entry.name() + ": " + activity))) {
                entry.scenario().run(bench, figures);
            }
            spec.commandLine().getOut().println(figures.section());
        }
        if (!figures.faults().isEmpty()) {
            throw new Failure(
                    "These figures do not count: " + String.join("; ", figures.faults()), "See `flashsale logs`");
        }
        return 0;
    }

    static void requireRange(CommandSpec spec, String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new ParameterException(spec.commandLine(), option + " must be from " + least + " to " + most);
        }
    }
}
