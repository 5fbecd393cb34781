package io.flashsale.cli.bench;

import java.util.Iterator;
import java.util.List;

/** Every scenario, in the order in which they run. The yardstick is first, because rates are shown as its share. */
final class Scenarios implements Iterable<String> {
    record Entry(String name, boolean headline, Scenario scenario) {}

    static final List<Entry> ALL = List.of(
            new Entry("yardstick", true, new Yardstick()),
            new Entry("orders", true, new HotItem(1)),
            new Entry("sold-out", true, new SoldOut()),
            new Entry("drain", false, new DrainRate()),
            new Entry("latency", true, new ClickToResult()),
            new Entry("segments", false, new HotItem(8)),
            new Entry("rs256", false, new IssuerTokens()),
            new Entry("polling", false, new Polling()),
            new Entry("held", false, new HeldRequests()),
            new Entry("many-items", false, new ManyItems()),
            new Entry("many-sales", false, new ManySales()),
            new Entry("waiting-room", false, new FullWaitingRoom()),
            new Entry("passes", false, new PassesAndChallenges()),
            new Entry("overload", false, new Overload()),
            new Entry("callbacks", false, new Callbacks()),
            new Entry("expiry", false, new MassExpiry()),
            new Entry("recovery", false, new Recovery()),
            new Entry("replay", false, new ReplayRate()),
            new Entry("rebuild", false, new RebuildRate()),
            new Entry("export", false, new ExportRate()),
            new Entry("console", false, new ConsolePages()));

    static List<String> names() {
        return ALL.stream().map(Entry::name).toList();
    }

    /** The named scenarios, or the headline ones if none is named. */
    static List<Entry> select(List<String> names) {
        return ALL.stream()
                .filter(entry -> names.isEmpty() ? entry.headline() : names.contains(entry.name()))
                .toList();
    }

    @Override
    public Iterator<String> iterator() {
        return names().iterator();
    }
}
