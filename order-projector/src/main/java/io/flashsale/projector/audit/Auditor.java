package io.flashsale.projector.audit;

import io.flashsale.events.SaleDefined;
import io.flashsale.events.Topics;
import io.flashsale.projector.audit.ItemCounts.Pair;
import io.flashsale.projector.audit.Published.Stretch;
import io.flashsale.projector.audit.StoredOrders.Extent;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.order.OrderRows;
import io.flashsale.projector.sale.Sales;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Shard;
import io.flashsale.stockguard.catalog.WarmSales;
import io.flashsale.stockguard.outbox.Outbox;
import io.flashsale.stockguard.status.OrderRecord;
import io.flashsale.stockguard.status.OrderStatuses;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Compares what Redis, the topics and MySQL say of a sale, while it goes on. One audit runs at a time. */
@Component
final class Auditor {
    private final ReentrantLock running = new ReentrantLock();
    private final Sales sales;
    private final OrderRows orders;
    private final ItemCounts counts;
    private final Published published;
    private final Brokers brokers;
    private final LogPositions positions;
    private final JdbcTemplate jdbc;
    private final WarmSales warm;
    private final OrderStatuses statuses;
    private final Outbox outbox;
    private final Clock clock;

    Auditor(
            Sales sales,
            OrderRows orders,
            ItemCounts counts,
            Published published,
            Brokers brokers,
            LogPositions positions,
            JdbcTemplate jdbc,
            Gate gate,
            Clock clock) {
        this.sales = sales;
        this.orders = orders;
        this.counts = counts;
        this.published = published;
        this.brokers = brokers;
        this.positions = positions;
        this.jdbc = jdbc;
        this.warm = new WarmSales(gate);
        this.statuses = new OrderStatuses(gate);
        this.outbox = new Outbox(gate);
        this.clock = clock;
    }

    Audit audit(String saleId) {
        if (!running.tryLock()) {
            throw Refusal.busy("Another audit is running. Send the request again.");
        }
        try {
            positions.expect(brokers.committed(Topics.PROJECTOR_GROUP));
            positions.verify();
            SaleDefined sale = sales.find(saleId).orElseThrow(() -> Refusal.notFound("sale"));
            Audit audit = new Pass(sale).run(false);
            // After a long outage, a result can be published well outside its sale's time.
            audit = audit.curable() ? audit : new Pass(sale).run(true);
            positions.verify();
            return audit;
        } finally {
            running.unlock();
        }
    }

    private final class Pass {
        private final Findings findings = new Findings();
        private final SaleDefined sale;
        private final StoredOrders rows;
        private String comparedUpTo;
        private long compared;
        private long foundInRedis;

        Pass(SaleDefined sale) {
            this.sale = sale;
            this.rows = new StoredOrders(jdbc, sale);
            this.comparedUpTo = rows.tag();
        }

        Audit run(boolean toTheEnd) {
            Long versionInRedis = warm.versions().get(sale.id());
            boolean kept = versionInRedis != null;
            if (!kept && sale.endsAt().isAfter(clock.instant())) {
                throw GateUnavailable.fenced();
            }
            boolean termsWereAtRest = (versionInRedis == null || versionInRedis == sale.version())
                    && jdbc.queryForList("SELECT 1 FROM sale_outbox LIMIT 1").isEmpty();
            Map<String, Pair> before = counts.read(sale);
            Predicate<String> inOutbox = readOutbox();
            Horizon horizon = Horizon.await(brokers, clock.instant());

            var comparison = new OrderComparison(
                    horizon, orders, kept ? Optional.of(statuses::find) : Optional.empty(), findings);
            compareRows(comparison, horizon, toTheEnd);
            // Looking each of Redis's orders up is the slowest part, and needless when all of them have been met.
            if (statuses.count(sale) != foundInRedis) {
                compareCached(comparison, inOutbox);
            }

            var items = new ItemComparison(
                    before, counts.read(sale), counts.miscounted(sale), published.definition(sale), kept);
            findings.judgeRecent(horizon.isStill(brokers));
            boolean termsAtRest = termsWereAtRest
                    && sales.find(sale.id()).filter(sale::equals).isPresent()
                    && Optional.ofNullable(warm.versions().get(sale.id())).equals(Optional.ofNullable(versionInRedis));
            items.compare(horizon.settled() && !findings.hasLag(), termsAtRest, findings);
            return findings.report(sale.id(), horizon.time(), items.after().size(), compared);
        }

        private void compareRows(OrderComparison comparison, Horizon horizon, boolean toTheEnd) {
            Extent extent = rows.extent();
            Stretch stretch =
                    published.between(extent.from(), toTheEnd ? horizon.time() : extent.to(), horizon.resultEnds());
            published.forEachPage(sale, stretch, results -> compareUpTo(results.lastKey(), results, comparison));
            compareUpTo(rows.afterTag(), new HashMap<>(), comparison);
            comparison.compare(rows.strays(), new HashMap<>());
        }

        /** Compares the rows that follow the last compared, up to this id, with the results of the same range. */
        private void compareUpTo(String lastId, Map<String, OrderFacts> results, OrderComparison comparison) {
            rows.forEachPage(comparedUpTo, lastId, page -> {
                foundInRedis += comparison.compare(page, results);
                compared += page.size();
            });
            comparison.reportRowless(results);
            comparedUpTo = lastId;
        }

        private void compareCached(OrderComparison comparison, Predicate<String> inOutbox) {
            Map<String, OrderRecord> page = new HashMap<>();
            statuses.forEach(sale, record -> {
                page.put(record.id(), record);
                if (page.size() == Gate.BATCH) {
                    comparison.compareCached(page.values(), inOutbox);
                    page.clear();
                }
            });
            comparison.compareCached(page.values(), inOutbox);
        }

        /** An outbox too long to read in one go may hold any order. */
        private Predicate<String> readOutbox() {
            Set<String> ids = new HashSet<>();
            List<Shard> shards =
                    SaleKeys.ofSegments(sale).stream().map(SaleKeys::shard).toList();
            for (Map<?, List<String>> entries : outbox.olderThan(shards, Duration.ZERO)) {
                if (entries.size() == Gate.BATCH) {
                    return _ -> true;
                }
                entries.values().forEach(ids::addAll);
            }
            return ids::contains;
        }
    }
}
