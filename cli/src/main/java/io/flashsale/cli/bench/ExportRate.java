package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import java.time.Instant;

/** Rows per second in the back office's two CSV downloads: from MySQL, and replayed from Kafka. */
final class ExportRate implements Scenario {
    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        String sale = BackOffice.salePath(bench.storedOrders().sale(bench, figures));
        int orders = bench.storedOrders().count();
        BackOffice backOffice = bench.backOffice();

        Instant startedAt = Instant.now();
        Reading.of(backOffice.download(sale + "/orders.csv"), startedAt).showRows("rows", orders, figures);

        startedAt = Instant.now();
        Reading.of(backOffice.download(sale + "/events?latest=true&format=csv"), startedAt)
                .showRows("replayed rows", orders, figures);
    }
}
