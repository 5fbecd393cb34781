package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import io.flashsale.cli.KafkaAccess;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import io.flashsale.cli.ShopperTokens;
import io.flashsale.cli.partitions.Partitions;
import io.flashsale.cli.stack.ScratchStack;
import io.flashsale.events.Limits;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * How fast the projector works off a backlog for one hot item, by the number of partitions. Partitions cannot be taken
 * away, so it has a stack of its own, which starts with one and is grown between the rounds.
 */
final class DrainRate implements Scenario {
    private static final List<Integer> PARTITIONS = List.of(1, 2, 4, 8, 16);
    private static final int ORDERS_PER_SECOND_ASKED = 20_000;
    private static final int MOST_ORDERS = 500_000;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        bench.show("starting a stack of its own");
        var stack = new ScratchStack();
        bench.leftovers().add(stack::close);
        stack.up(Map.of("FLASHSALE_PARTITIONS", "1"));
        if (bench.warmUpSeconds() > 0) {
            bench.show("warming up");
            drain(stack.settings(), 1, backlogFor(bench.warmUpSeconds()), figures);
        }
        int orders = backlogFor(bench.seconds());
        for (int partitions : PARTITIONS) {
            bench.show("measuring with " + partitions);
            figures.rate("orders@" + partitions, orders, drain(stack.settings(), partitions, orders, figures));
        }
    }

    private static int backlogFor(int seconds) {
        return Math.min(seconds * ORDERS_PER_SECOND_ASKED, MOST_ORDERS);
    }

    private static Duration drain(Settings settings, int partitions, int orders, Figures figures)
            throws SQLException, InterruptedException {
        var backOffice = new BackOffice(settings);
        growAndSettle(new Partitions(backOffice), partitions);
        var sale = new BenchSale(backOffice, new ShopperTokens(settings), Limits.STOCK, Map.of());
        sale.open(Duration.ofHours(1));
        try (Rows rows = new Rows(settings.require(Setting.MYSQL_URL), sale.id())) {
            rows.whileLocked(() -> StoredOrders.publish(sale, orders, new KafkaAccess().clientSettings(settings)));
            long start = System.nanoTime();
            rows.awaitHeld(orders);
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            rows.expect(orders, figures);
            return elapsed;
        }
    }

    private static void growAndSettle(Partitions topics, int count) throws InterruptedException {
        topics.resize(count, false);
        boolean settled = topics.await(
                PATIENCE,
                state -> Partitions.areOwned(state, count)
                        && state.findValues("lag").stream().allMatch(lag -> lag.asLong() == 0));
        if (!settled) {
            throw new Failure("The projector did not come to rest on " + count + " partitions", "Run it again");
        }
    }
}
