package io.flashsale.cli.bench;

/** Events per second from {@code flashsale replay} in a 256 MB heap, from its start to its last line. */
final class ReplayRate implements Scenario {
    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        String sale = bench.storedOrders().sale(bench, figures);
        int orders = bench.storedOrders().count();

        Reading all = Reading.ofCommand(bench, "replay");
        figures.rate("events", all.lines(), all.elapsed());
        figures.check(all.lines() >= orders, "only " + all.lines() + " events came for " + orders + " orders");

        Reading.ofCommand(bench, "replay", "--sale", sale, "--latest", "--format", "csv")
                .showRows("CSV rows", orders, figures);
    }
}
