package io.flashsale.cli.bench;

import io.flashsale.cli.HttpAnswer;
import io.flashsale.events.Limits;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** How long a shopper waits at light load: the purchase, then the held request that returns the confirmed order. */
final class ClickToResult implements Scenario {
    private static final int CLICKS_PER_SECOND = 50;

    /** Enough clicks to compile this client as well as the shop's polling. */
    private static final int WARM_UP_CLICKS_PER_SECOND = 500;

    static final String CONFIRMED = "awaiting_payment";

    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        URI shop = bench.target().shop();

        bench.show("warming up");
        BenchSale rehearsal = bench.openSale(Limits.STOCK);
        OpenLoop.run(
                clicks(shop, rehearsal, bench.warmUpSeconds() * WARM_UP_CLICKS_PER_SECOND), WARM_UP_CLICKS_PER_SECOND);

        bench.show("measuring");
        BenchSale sale = bench.openSale(Limits.STOCK);
        List<Callable<String>> clicks = clicks(shop, sale, bench.seconds() * CLICKS_PER_SECOND);
        Meter meter = bench.meter().watch("client", ProcessHandle.current());
        OpenLoop.Outcome outcome = OpenLoop.run(clicks, CLICKS_PER_SECOND);

        figures.line("clicks", clicks.size() + ", at " + CLICKS_PER_SECOND + " a second");
        figures.latency(
                "click to result",
                outcome.micros().getValueAtPercentile(50),
                outcome.micros().getValueAtPercentile(99));
        figures.costs("click", clicks.size(), meter.cpu(), meter);
        figures.expectOnly(CONFIRMED, outcome.verdicts());
        try (Rows rows = bench.rows(sale)) {
            rows.expect(outcome.verdicts().getOrDefault(CONFIRMED, 0L), figures);
        }
        bench.audit(sale.id(), figures);
    }

    private static List<Callable<String>> clicks(URI shop, BenchSale sale, int count) {
        return Stream.generate(sale::purchaseByNewShopper)
                .limit(count)
                .<Callable<String>>map(purchase -> () -> click(shop, purchase))
                .toList();
    }

    /** Returns the order's status, or what came in its place. */
    static String click(URI shop, Request purchase) {
        try {
            HttpAnswer receipt = purchase.send(shop);
            if (receipt.status() != 202) {
                return Integer.toString(receipt.status());
            }
            HttpAnswer result = purchase.thenGet("/api/orders/" + field("id", receipt) + "?wait=10")
                    .send(shop);
            return result.status() == 200 ? field("status", result) : result.status() + " when polled";
        } catch (IOException e) {
            return "lost to " + e.getClass().getSimpleName();
        }
    }

    private static String field(String name, HttpAnswer answer) {
        return JsonMapper.shared().readTree(answer.body()).path(name).asString();
    }
}
