package io.flashsale.projector.recovery;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.Topics;
import io.flashsale.events.UnmatchedPayment;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.chore.SideBySide;
import io.flashsale.projector.chore.Turns;
import io.flashsale.projector.image.ImageLog;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.log.LogReader;
import io.flashsale.projector.order.ItemRows;
import io.flashsale.projector.order.OrderCounts;
import io.flashsale.projector.order.OrderRows;
import io.flashsale.projector.order.PaymentRows;
import io.flashsale.projector.replay.LatestPages;
import io.flashsale.projector.sale.Sales;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Brings MySQL up to the topics, from wherever its positions say that it stands: an older backup, or nothing at all. It
 * copies outcomes and decides nothing, so no webhook, refund or release happens again. Until it is done the ledger
 * refuses to decide.
 */
@Component
public final class CatchUp {
    private static final Logger LOG = LoggerFactory.getLogger(CatchUp.class);
    private static final Duration RETRY = Duration.ofMillis(100);

    private final LongAdder ordersRestored = new LongAdder();
    private final Brokers brokers;
    private final LogReader log;
    private final LogPositions positions;
    private final Sales sales;
    private final ImageLog images;
    private final OrderRows orders;
    private final OrderKeys keys;
    private final OrderCounts counts;
    private final PaymentRows payments;
    private final ItemRows items;
    private final Turns turns;
    private final TransactionTemplate transaction;

    CatchUp(
            Brokers brokers,
            LogReader log,
            LogPositions positions,
            Sales sales,
            ImageLog images,
            OrderRows orders,
            OrderKeys keys,
            OrderCounts counts,
            PaymentRows payments,
            ItemRows items,
            Turns turns,
            TransactionTemplate transaction) {
        this.brokers = brokers;
        this.log = log;
        this.positions = positions;
        this.sales = sales;
        this.images = images;
        this.orders = orders;
        this.keys = keys;
        this.counts = counts;
        this.payments = payments;
        this.items = items;
        this.turns = turns;
        this.transaction = transaction;
    }

    /** Returns once MySQL has all that the topics have. When it lacks nothing this is quick, and changes no order. */
    public void run() {
        inTurn(() -> new Pass().run());
    }

    /** Like {@link #run}, and quicker for a schema that nobody reads meanwhile. */
    public void rebuild() {
        inTurn(() -> {
            positions.beginCatchUp();
            keys.drop();
            new Pass().run();
        });
    }

    private void inTurn(Runnable pass) {
        while (!turns.take("catch-up", pass)) {
            Pause.of(RETRY);
        }
    }

    /** How many orders this process has copied so far. */
    public long ordersRestored() {
        return ordersRestored.sum();
    }

    /** Catches up if the topic has a newer sale than MySQL, which the positions of orders would not show. */
    public void followSales() {
        Map<TopicPartition, Long> ends = brokers.ends(Topics.SALES);
        if (!positions.reach(ends)) {
            if (newerSales(ends).isEmpty()) {
                positions.store(ends);
            } else {
                run();
            }
        }
        positions.expect(ends);
        positions.noteCompared();
    }

    private Collection<SaleDefined> newerSales(Map<TopicPartition, Long> ends) {
        Map<String, SaleDefined> latest = new HashMap<>();
        log.read(positions.stored(), ends, page -> {
            for (SaleDefined sale : EventCodec.decodeReadable(page, ConsumerRecord::value, SaleDefined.class)) {
                latest.merge(sale.id(), sale, (one, other) -> one.version() > other.version() ? one : other);
            }
        });
        return latest.values().stream()
                .filter(sale -> sales.find(sale.id()).map(SaleDefined::version).orElse(0) < sale.version())
                .toList();
    }

    private final class Pass {
        private final Set<String> salesToRecount = ConcurrentHashMap.newKeySet();
        private final long restoredBefore = ordersRestored();
        private volatile boolean begun;

        void run() {
            // Outcomes are published before their offsets are committed, so reading in this order misses none.
            positions.expect(brokers.committed(Topics.PROJECTOR_GROUP));
            Map<TopicPartition, Long> decided = positions.expected();
            Map<TopicPartition, Long> results = brokers.ends(Topics.RESULTS);
            Map<TopicPartition, Long> unmatched = brokers.ends(Topics.UNMATCHED_PAYMENTS);
            Map<TopicPartition, Long> defined = brokers.ends(Topics.SALES);
            Collection<SaleDefined> newerSales = newerSales(defined);
            if (!positions.reach(decided) || !newerSales.isEmpty()) {
                begin();
            }
            restoreOrdersUpTo(results);
            log.read(
                    positions.stored(),
                    unmatched,
                    page -> payments.saveUnmatched(
                            EventCodec.decodeReadable(page, ConsumerRecord::value, UnmatchedPayment.class)));
            images.catchUp();
            if (begun) {
                keys.addMissing();
                transaction.executeWithoutResult(_ -> {
                    restoreSales(newerSales);
                    List.of(decided, results, unmatched, defined).forEach(positions::store);
                    positions.endCatchUp();
                });
                LOG.info(
                        "MySQL is caught up: restored {} sales and {} orders",
                        newerSales.size(),
                        ordersRestored() - restoredBefore);
            }
        }

        private synchronized void begin() {
            if (!begun) {
                LOG.warn("MySQL is behind the topics. No order is decided until it has caught up.");
                positions.beginCatchUp();
                begun = true;
            }
        }

        /** In the order of their ids, which stays quick when the table outgrows MySQL's memory. */
        private void restoreOrdersUpTo(Map<TopicPartition, Long> ends) {
            // One connection keeps only one of MySQL's cores busy, and not all the time.
            try (var pages = new SideBySide<Integer>()) {
                long passedOver = LatestPages.read(
                        log,
                        null,
                        positions.stored(),
                        ends,
                        page -> pages.start(() -> restoreOrders(page)).forEach(ordersRestored::add));
                pages.finish().forEach(ordersRestored::add);
                if (passedOver > 0) {
                    LOG.warn("Passed over {} records that are no order results", passedOver);
                }
            }
        }

        /** Returns how many of them MySQL lacked. */
        private int restoreOrders(List<OrderResult> latest) {
            latest.forEach(order -> salesToRecount.add(order.sale()));
            List<String> ids = latest.stream().map(OrderResult::id).toList();
            // In a rebuild, this one look rules out the whole page.
            Map<String, Integer> stored =
                    orders.anyBetween(ids.getFirst(), ids.getLast()) ? orders.versions(ids) : Map.of();
            List<OrderResult> newer = latest.stream()
                    .filter(order -> order.version() > stored.getOrDefault(order.id(), 0))
                    .toList();
            if (!newer.isEmpty()) {
                begin();
                transaction.executeWithoutResult(_ -> orders.save(newer, stored.keySet()));
            }
            return newer.size();
        }

        /** Counts are set last and whole: half-way through the topics, a resale can stand before its release. */
        private void restoreSales(Collection<SaleDefined> newerSales) {
            newerSales.forEach(sale -> salesToRecount.add(sale.id()));
            salesToRecount.forEach(items::clearCounts);
            newerSales.forEach(sales::restore);
            salesToRecount.forEach(items::recount);
            salesToRecount.forEach(counts::recount);
        }
    }
}
