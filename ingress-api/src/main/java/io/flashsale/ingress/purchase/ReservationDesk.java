package io.flashsale.ingress.purchase;

import io.flashsale.events.Admission;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.SaleDefined;
import io.flashsale.ingress.admission.Passes;
import io.flashsale.ingress.admission.Passes.Validity;
import io.flashsale.ingress.admission.WaitingRoom;
import io.flashsale.ingress.batching.Batcher;
import io.flashsale.ingress.breaker.KafkaHealth;
import io.flashsale.ingress.breaker.RedisHealth;
import io.flashsale.ingress.catalog.Catalog;
import io.flashsale.ingress.catalog.Sale;
import io.flashsale.ingress.catalog.SaleRefusals;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.SigningKeys;
import io.flashsale.ingress.polling.OrderReceipt;
import io.flashsale.ingress.publishing.OrderLog;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Shard;
import io.flashsale.stockguard.outbox.OutboxEntry;
import io.flashsale.stockguard.reservation.Claim;
import io.flashsale.stockguard.reservation.Reservations;
import io.flashsale.stockguard.reservation.Reservations.Decision;
import io.flashsale.stockguard.reservation.Reservations.Lot;
import io.flashsale.stockguard.reservation.Reservations.Outcome;
import io.flashsale.stockguard.reservation.Verdict;
import io.flashsale.stockguard.status.OrderRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Decides purchases in batches, on one thread: one Redis call per shard, and then one write to Kafka for the winners. */
@Component
final class ReservationDesk implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ReservationDesk.class);
    private static final int MAX_WAITING = 16_384;

    /** A purchase that waited longer is refused untouched, which leaves Kafka most of the send time-out. */
    private static final long MAX_WAIT_NANOS = Duration.ofSeconds(1).toNanos();

    /** A purchase on its way to Redis. With an obstacle it can still be the retry of an order, but not a new one. */
    private record Candidate(Purchase purchase, @Nullable Refusal obstacle) {}

    /** The candidates for one sale, and the claim of each. */
    private record Queue(Sale sale, List<Candidate> candidates, List<Claim> claims) {}

    private final Catalog catalog;
    private final Reservations reservations;
    private final OrderNumbering numbering;
    private final Passes passes;
    private final WaitingRoom room;
    private final OrderLog log;
    private final OutboxClearing outbox;
    private final RedisHealth redis;
    private final KafkaHealth kafka;
    private final Batcher<Purchase> batcher;

    ReservationDesk(
            Catalog catalog,
            Gate gate,
            SigningKeys keys,
            Passes passes,
            WaitingRoom room,
            OrderLog log,
            RedisHealth redis,
            KafkaHealth kafka,
            @Value("${flashsale.outbox-cap:10000}") int outboxCapUnits) {
        this.catalog = catalog;
        this.reservations = new Reservations(gate, outboxCapUnits);
        this.numbering = new OrderNumbering(keys);
        this.passes = passes;
        this.room = room;
        this.log = log;
        this.outbox = new OutboxClearing(gate);
        this.redis = redis;
        this.kafka = kafka;
        this.batcher = new Batcher<>("reservation-desk", MAX_WAITING, Gate.BATCH, this::decide);
    }

    void submit(Purchase purchase) {
        redis.require();
        if (!batcher.offer(purchase)) {
            throw Refusal.BUSY;
        }
    }

    private void decide(List<Purchase> batch) {
        Map<String, List<Purchase>> bySale = new HashMap<>();
        for (Purchase purchase : batch) {
            bySale.computeIfAbsent(purchase.sale(), sale -> new ArrayList<>()).add(purchase);
        }
        Map<Shard, Map<String, List<Purchase>>> byShard = new HashMap<>();
        bySale.forEach((sale, purchases) -> byShard.computeIfAbsent(
                        SaleKeys.ofSale(sale).shard(), shard -> new HashMap<>())
                .put(sale, purchases));
        byShard.forEach(this::decide);
    }

    private void decide(Shard shard, Map<String, List<Purchase>> bySale) {
        List<Queue> queues = new ArrayList<>();
        try {
            redis.require();
            Map<String, Sale> sales = catalog.findAll(shard, bySale.keySet());
            bySale.forEach((id, purchases) -> {
                Sale sale = sales.get(id);
                if (sale == null) {
                    purchases.forEach(purchase -> purchase.exchange().refuse(SaleRefusals.NO_SUCH_SALE));
                } else {
                    queues.add(screen(sale, purchases));
                }
            });
        } catch (RuntimeException e) {
            bySale.values()
                    .forEach(purchases ->
                            purchases.forEach(purchase -> purchase.exchange().refuse(e)));
            return;
        }
        queues.removeIf(queue -> queue.claims().isEmpty());
        reserve(shard, queues);
    }

    private Queue screen(Sale sale, List<Purchase> purchases) {
        long now = System.nanoTime();
        boolean publishable = kafka.isReachable();
        List<Candidate> candidates = new ArrayList<>(purchases.size());
        List<Claim> claims = new ArrayList<>(purchases.size());
        for (Purchase purchase : purchases) {
            Validity pass = passOf(sale.terms(), purchase);
            Refusal barred =
                    now - purchase.takenAtNanos() > MAX_WAIT_NANOS ? Refusal.BUSY : bar(sale.terms(), purchase, pass);
            if (barred != null) {
                purchase.exchange().refuse(barred);
                continue;
            }
            SaleDefined.Item item = sale.itemsBySku().get(purchase.wish().sku());
            Refusal obstacle = pass == Validity.RAN_OUT
                    ? PurchaseRefusals.PASS_RAN_OUT
                    : item == null ? PurchaseRefusals.NO_SUCH_SKU : publishable ? null : Refusal.BUSY;
            candidates.add(new Candidate(purchase, obstacle));
            claims.add(new Claim(
                    numbering.idOf(purchase, sale),
                    purchase.shopper().id(),
                    obstacle == null ? item : null,
                    purchase.wish().quantity()));
        }
        return new Queue(sale, candidates, claims);
    }

    private Validity passOf(SaleDefined sale, Purchase purchase) {
        return sale.admission() == Admission.OPEN
                ? Validity.GOOD
                : passes.check(purchase.exchange().header("Sale-Pass"), sale.id(), purchase.shopper());
    }

    private static @Nullable Refusal bar(SaleDefined sale, Purchase purchase, Validity pass) {
        if (purchase.shopper().isGuest() && !sale.allowGuests()) {
            return SaleRefusals.NO_GUESTS;
        }
        return pass == Validity.NOT_GENUINE ? PurchaseRefusals.PASS_REQUIRED : null;
    }

    private void reserve(Shard shard, List<Queue> queues) {
        long startedAtNanos = System.nanoTime();
        int settled = 0;
        try {
            List<Lot> lots = queues.stream()
                    .map(queue -> new Lot(queue.sale().terms(), queue.sale().keys(), queue.claims()))
                    .toList();
            for (Outcome outcome : reservations.reserve(shard, lots)) {
                settle(queues.get(settled).sale(), queues.get(settled).candidates(), outcome, startedAtNanos);
                settled++;
            }
        } catch (RuntimeException e) {
            if (e instanceof GateUnavailable unavailable) {
                redis.report(unavailable);
            } else {
                LOG.error("A batch of purchases failed", e);
            }
            queues.subList(settled, queues.size()).forEach(queue -> queue.candidates()
                    .forEach(candidate -> candidate.purchase().exchange().refuse(Refusal.OUTCOME_UNKNOWN)));
        }
    }

    private void settle(Sale sale, List<Candidate> candidates, Outcome outcome, long startedAtNanos) {
        List<Purchase> winners = new ArrayList<>();
        List<OrderPlaced> orders = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Purchase purchase = candidates.get(i).purchase();
            Refusal obstacle = candidates.get(i).obstacle();
            Decision decision = outcome.decisions().get(i);
            OrderRecord order = decision.order();
            if (order == null) {
                purchase.exchange()
                        .refuse(
                                obstacle != null && decision.verdict() == Verdict.UNKNOWN
                                        ? obstacle
                                        : PurchaseRefusals.of(decision.verdict()));
            } else if (!purchase.wish().isFor(order.placed())) {
                purchase.exchange().refuse(PurchaseRefusals.KEY_REUSED);
            } else if (order.isQueued()) {
                // A retry is published again too: nothing says that its first try reached Kafka.
                winners.add(purchase);
                orders.add(order.placed());
            } else {
                OrderReceipt.of(order).sendTo(purchase.exchange());
            }
        }
        if (sale.terms().admission() == Admission.WAITING_ROOM) {
            winners.forEach(winner -> room.noteBuyer(sale, winner.shopper()));
        }
        if (!orders.isEmpty()) {
            List<OutboxEntry> entries = outcome.outboxEntries();
            log.publish(orders, startedAtNanos, acknowledged -> answer(winners, orders, entries, acknowledged));
        }
    }

    private void answer(
            List<Purchase> winners, List<OrderPlaced> orders, List<OutboxEntry> entries, boolean acknowledged) {
        for (int i = 0; i < winners.size(); i++) {
            if (acknowledged) {
                OrderReceipt.queued(orders.get(i)).sendTo(winners.get(i).exchange());
            } else {
                winners.get(i).exchange().refuse(Refusal.OUTCOME_UNKNOWN);
            }
        }
        if (acknowledged) {
            entries.forEach(outbox::clear);
        }
    }

    @Override
    public void close() {
        batcher.close();
        outbox.close();
    }
}
