package io.flashsale.cli.bench;

import java.io.IOException;
import java.util.Map;

/** Passes per second on an open sale, and proof-of-work challenges set per second. Nothing is solved. */
final class PassesAndChallenges implements Scenario {
    private static final int MOST_PER_SECOND = 100_000;

    @Override
    public void run(Bench bench, Figures figures) throws IOException {
        measure(bench, figures, "open", "passes");
        measure(bench, figures, "proof-of-work", "challenges");
    }

    private static void measure(Bench bench, Figures figures, String admission, String errand) throws IOException {
        BenchSale sale = bench.openSale(1, Map.of("admission", admission));
        bench.warmUp(MOST_PER_SECOND, i -> sale.visit(errand, -1L - i));
        Wrk wrk = bench.prepare(MOST_PER_SECOND, i -> sale.visit(errand, i));
        Meter meter = bench.meter();
        Tally tally = wrk.run();
        figures.rate(errand, tally.answers(), tally.elapsed());
        figures.closedLoop(tally, meter, "200");
    }
}
