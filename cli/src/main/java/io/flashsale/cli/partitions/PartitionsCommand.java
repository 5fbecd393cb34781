package io.flashsale.cli.partitions;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Settings;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(name = "partitions", description = "Show each partition's rate, lag and owner, or add partitions.")
public final class PartitionsCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Spec
    CommandSpec spec;

    @Option(
            names = "--set",
            paramLabel = "N",
            description = "Grow the order and result topics to N partitions, while selling. It cannot be undone.")
    @Nullable
    Integer count;

    @Option(names = "--dry-run", description = "With --set: check the change, and do not make it.")
    boolean dryRun;

    @Override
    public Integer call() throws InterruptedException {
        if (dryRun && count == null) {
            throw new ParameterException(spec.commandLine(), "--dry-run needs --set N");
        }
        var partitions = new Partitions(new BackOffice(Settings.load()));
        PrintWriter out = spec.commandLine().getOut();
        if (count == null) {
            show(partitions.read(), out);
        } else {
            resize(partitions, count, out);
        }
        return 0;
    }

    private void resize(Partitions partitions, int wanted, PrintWriter out) throws InterruptedException {
        for (JsonNode topic : partitions.resize(wanted, dryRun).path("topics")) {
            String name = topic.path("name").asString();
            int before = topic.path("before").asInt();
            out.println(
                    before == wanted
                            ? name + " has " + wanted + " partitions already."
                            : name + (dryRun ? " would grow" : " grew") + " from " + before + " to " + wanted
                                    + " partitions.");
        }
        if (dryRun) {
            out.println("Nothing was changed.");
            return;
        }
        boolean owned;
        try (Progress progress = new Progress()) {
            progress.show("Waiting for the projector to take the new partitions");
            owned = partitions.await(PATIENCE, state -> Partitions.areOwned(state, wanted));
        }
        out.println(owned ? "Every partition is being read." : "Some have no owner yet. See `flashsale partitions`.");
    }

    private static void show(JsonNode state, PrintWriter out) {
        out.printf("%-17s  %9s  %10s  %10s  %s%n", "TOPIC", "PARTITION", "RATE/S", "LAG", "OWNER");
        for (JsonNode topic : state.path("topics")) {
            String name = topic.path("name").asString();
            for (JsonNode partition : topic.path("partitions")) {
                JsonNode owner = partition.path("owner");
                out.println(row(name, partition.path("partition").asString(), partition) + "  "
                        + (owner.isString() ? owner.asString() : "-"));
            }
            out.println(row(name, "all", topic));
        }
        JsonNode recommendation = state.path("recommendation");
        out.printf(
                Locale.ROOT,
                "%nRates are of the last %.0f s. The oldest queued order has waited %.0f s.%n"
                        + "Recommended: %d partitions. %s%n",
                state.path("windowSeconds").asDouble(),
                state.path("oldestQueuedSeconds").asDouble(),
                recommendation.path("partitions").asInt(),
                recommendation.path("reason").asString());
    }

    private static String row(String topic, String partition, JsonNode load) {
        return String.format(
                Locale.ROOT,
                "%-17s  %9s  %10.1f  %10d",
                topic,
                partition,
                load.path("ratePerSecond").asDouble(),
                load.path("lag").asLong());
    }
}
