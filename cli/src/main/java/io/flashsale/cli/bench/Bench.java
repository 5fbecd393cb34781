package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Setting;
import io.flashsale.cli.ShopperTokens;
import io.flashsale.cli.audit.Audit;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** What a scenario works with. Closing it, or ending the JVM, ends the sales and processes that it started. */
final class Bench implements AutoCloseable {
    /** Prepared requests wait in wrk's memory, at some 400 bytes each. */
    private static final int MOST_REQUESTS = 5_000_000;

    private final Target target;
    private final int seconds;
    private final int warmUpSeconds;
    private final int connections;
    private final StoredOrders storedOrders;
    private final Consumer<String> progress;
    private final Leftovers leftovers = new Leftovers();
    private @Nullable BackOffice backOffice;

    Bench(
            Target target,
            int seconds,
            int warmUpSeconds,
            int connections,
            StoredOrders storedOrders,
            Consumer<String> progress) {
        this.storedOrders = storedOrders;
        this.target = target;
        this.seconds = seconds;
        this.warmUpSeconds = warmUpSeconds;
        this.connections = connections;
        this.progress = progress;
    }

    /** The same bench with another target or number of connections. Its leftovers are cleared with this one's. */
    Bench on(Target otherTarget, int otherConnections) {
        Bench bench = new Bench(otherTarget, seconds, warmUpSeconds, otherConnections, storedOrders, progress);
        leftovers.add(bench::close);
        return bench;
    }

    Target target() {
        return target;
    }

    /** Made on first use, since the yardstick needs no stack. */
    BackOffice backOffice() {
        if (backOffice == null) {
            backOffice = new BackOffice(target.settings());
        }
        return backOffice;
    }

    int seconds() {
        return seconds;
    }

    int warmUpSeconds() {
        return warmUpSeconds;
    }

    int connections() {
        return connections;
    }

    StoredOrders storedOrders() {
        return storedOrders;
    }

    Leftovers leftovers() {
        return leftovers;
    }

    void show(String activity) {
        progress.accept(activity);
    }

    BenchSale openSale(int stock) {
        return openSale(stock, Map.of());
    }

    BenchSale openSale(int stock, Map<String, Object> ownTerms) {
        Duration longestUse = Duration.ofSeconds(seconds + warmUpSeconds).plusMinutes(10);
        BenchSale sale = new BenchSale(backOffice(), new ShopperTokens(target.settings()), stock, ownTerms);
        sale.open(longestUse);
        leftovers.add(sale::end);
        return sale;
    }

    Rows rows(BenchSale sale) {
        return new Rows(target.settings().require(Setting.MYSQL_URL), sale.id());
    }

    /** Ends a scenario that made orders: its figures count only if Redis, the topics and MySQL agree on them. */
    void audit(String sale, Figures figures) throws InterruptedException {
        show("auditing");
        Audit audit = Audit.of(backOffice(), sale, Duration.ofMinutes(1));
        figures.line("audit", audit.summary());
        figures.check(audit.verdict().equals("clean"), "`flashsale audit " + sale + "` is not clean");
    }

    /** Starts counting the CPU time of the local stack's processes. */
    Meter meter() throws IOException {
        return Meter.start(target.home());
    }

    /**
     * Builds the measurement's requests, and leaves wrk ready to send them. A shop that is faster than
     * {@code mostPerSecond} uses them up early, which shortens the run and leaves its rate true.
     */
    Wrk prepare(int mostPerSecond, IntFunction<Request> requests) throws IOException {
        Wrk wrk = prepare(seconds, mostPerSecond, requests);
        show("measuring");
        return wrk;
    }

    /** Sends the warm-up's load, and returns how many requests got 202. A cold shop may refuse some. */
    long warmUp(int mostPerSecond, IntFunction<Request> requests) throws IOException {
        if (warmUpSeconds == 0) {
            return 0;
        }
        Wrk wrk = prepare(warmUpSeconds, mostPerSecond, requests);
        show("warming up");
        return wrk.run().count("202");
    }

    private Wrk prepare(int duration, int mostPerSecond, IntFunction<Request> requests) throws IOException {
        return prepareAll((long) duration * mostPerSecond, duration, requests);
    }

    /** Leaves wrk ready to send this many requests, or as many of them as it can in the time. */
    Wrk prepareAll(long count, int mostSeconds, IntFunction<Request> requests) throws IOException {
        show("preparing requests");
        Wrk wrk = Wrk.prepared(target.shop(), connections, mostSeconds, leftovers);
        wrk.load((int) Math.min(MOST_REQUESTS, count), i -> requests.apply(i).onTheWire(target.shop()));
        return wrk;
    }

    @Override
    public void close() {
        leftovers.close();
    }
}
