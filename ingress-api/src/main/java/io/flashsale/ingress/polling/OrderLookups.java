package io.flashsale.ingress.polling;

import static java.util.stream.Collectors.groupingBy;

import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import io.flashsale.ingress.batching.Batcher;
import io.flashsale.ingress.breaker.RedisHealth;
import io.flashsale.ingress.catalog.Catalog;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.Shopper;
import io.flashsale.ingress.ratelimit.ShopperLimit;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.status.OrderRecord;
import io.flashsale.stockguard.status.OrderStatuses;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Reads shoppers' orders from Redis in batches, on one thread. Every answer comes from Redis, so all instances agree. */
@Component
public final class OrderLookups implements AutoCloseable {
    private static final int MAX_WAITING = 65_536;

    private final HeldLookups held = new HeldLookups();
    private final OrderStatuses statuses;
    private final Catalog catalog;
    private final ShopperLimit limit;
    private final RedisHealth redis;
    private final Batcher<Lookup> batcher;
    private volatile boolean stopping;

    OrderLookups(Gate gate, Catalog catalog, ShopperLimit limit, RedisHealth redis) {
        this.statuses = new OrderStatuses(gate);
        this.catalog = catalog;
        this.limit = limit;
        this.redis = redis;
        this.batcher = new Batcher<>("order-lookups", MAX_WAITING, Gate.BATCH, this::read);
    }

    /**
     * Finds an order of the shopper who sent this request, after waiting up to {@code wait} for it to be decided.
     *
     * @param then answers the request or throws a refusal, without blocking
     */
    public void find(Exchange exchange, String orderId, Duration wait, BiConsumer<OrderRecord, SaleDefined> then) {
        Shopper shopper = limit.admit(exchange.header("Authorization"));
        if (!OrderIds.isWellFormed(orderId)) {
            throw Refusal.NOT_FOUND;
        }
        redis.require();
        enqueue(new Lookup(exchange, shopper, orderId, wait, then));
    }

    void wake(String orderId) {
        held.release(orderId).forEach(this::enqueue);
    }

    /** Ends the waits that are over, and makes up for any hint that was lost. */
    @Scheduled(fixedDelay = 250)
    void wakeAll() {
        held.orderIds().forEach(this::wake);
    }

    @EventListener(ContextClosedEvent.class)
    void stopHolding() {
        stopping = true;
        wakeAll();
    }

    private void enqueue(Lookup lookup) {
        if (!batcher.offer(lookup) && lookup.finish()) {
            lookup.exchange.refuse(Refusal.BUSY);
        }
    }

    private void read(List<Lookup> batch) {
        batch.stream()
                .collect(groupingBy(lookup -> OrderIds.shardOf(lookup.orderId)))
                .values()
                .forEach(this::readOneShard);
    }

    private void readOneShard(List<Lookup> lookups) {
        long now = System.nanoTime();
        // Held before the read, so that a change just after it still finds someone to wake.
        boolean[] holding = new boolean[lookups.size()];
        for (int i = 0; i < holding.length; i++) {
            holding[i] = !stopping && lookups.get(i).mayWait(now) && held.hold(lookups.get(i));
        }
        Map<String, OrderRecord> orders;
        Set<String> fenced = new HashSet<>();
        try {
            redis.require();
            orders =
                    statuses.find(lookups.stream().map(lookup -> lookup.orderId).toList(), fenced::addAll);
        } catch (RuntimeException e) {
            if (e instanceof GateUnavailable unavailable) {
                redis.report(unavailable);
            }
            lookups.stream().filter(this::finish).forEach(lookup -> lookup.exchange.refuse(e));
            return;
        }
        for (int i = 0; i < holding.length; i++) {
            Lookup lookup = lookups.get(i);
            OrderRecord order = orders.get(lookup.orderId);
            boolean own = order != null && order.placed().shopper().equals(lookup.shopper.id());
            boolean waits = order != null && own && order.isQueued() && holding[i];
            if (waits || !finish(lookup)) {
                continue;
            }
            if (fenced.contains(lookup.orderId)) {
                lookup.exchange.refuse(GateUnavailable.fenced());
            } else {
                answer(lookup, own ? order : null);
            }
        }
    }

    private boolean finish(Lookup lookup) {
        held.forget(lookup);
        return lookup.finish();
    }

    private void answer(Lookup lookup, @Nullable OrderRecord order) {
        try {
            if (order == null) {
                throw Refusal.NOT_FOUND;
            }
            redis.require();
            lookup.then.accept(
                    order,
                    catalog.find(order.placed().sale())
                            .orElseThrow(() -> Refusal.BUSY)
                            .terms());
        } catch (RuntimeException e) {
            lookup.exchange.refuse(e);
        }
    }

    @Override
    public void close() {
        batcher.close();
    }
}
