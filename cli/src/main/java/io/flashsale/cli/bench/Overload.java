package io.flashsale.cli.bench;

import io.flashsale.events.Limits;
import java.io.IOException;
import java.util.Locale;

/**
 * Accepted purchases per second with three times as many shoppers as the shop can serve, as a share of its peak. The
 * capacity is how many it answers in a tenth of a second; a shopper is a connection that buys again when answered.
 */
final class Overload implements Scenario {
    private static final int MOST_PER_SECOND = 80_000;
    private static final double PATIENCE_SECONDS = 0.1;
    private static final int MOST_CONNECTIONS = 20_000;

    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        BenchSale sale = bench.openSale(Limits.STOCK);
        try (Rows rows = bench.rows(sale)) {
            long accepted = bench.warmUp(MOST_PER_SECOND, i -> sale.purchaseByNewShopper());
            rows.awaitHeld(accepted);
            Tally peak = measure(bench, sale, "peak", figures);
            accepted += peak.count("202");
            rows.awaitHeld(accepted);

            int crowd = (int) Math.min(MOST_CONNECTIONS, Math.ceil(3 * perSecond(peak) * PATIENCE_SECONDS));
            Tally overloaded = measure(
                    bench.withConnections(Math.max(crowd, 3 * bench.connections())), sale, "overloaded", figures);
            accepted += overloaded.count("202");
            rows.awaitHeld(accepted);
            figures.line(
                    "share of peak",
                    String.format(Locale.ROOT, "%.0f%%", 100 * perSecond(overloaded) / perSecond(peak)));
            rows.expect(accepted, figures);
        }
    }

    private static Tally measure(Bench bench, BenchSale sale, String name, Figures figures) throws IOException {
        Tally tally =
                bench.prepare(MOST_PER_SECOND, i -> sale.purchaseByNewShopper()).run();
        long busy = tally.count("503 busy");
        figures.rate(name, tally.count("202"), tally.elapsed());
        figures.line(
                "load",
                String.format(Locale.ROOT, "%,d connections, %,d answers were busy", bench.connections(), busy));
        figures.latency("answer", tally.p50Micros(), tally.p99Micros());
        figures.check(tally.count("202") + busy == tally.answers(), "the answers were " + tally.verdicts());
        figures.check(tally.socketErrors() == 0, tally.socketErrors() + " connections failed or timed out");
        return tally;
    }

    private static double perSecond(Tally tally) {
        return tally.count("202") * 1e6 / tally.elapsedMicros();
    }
}
