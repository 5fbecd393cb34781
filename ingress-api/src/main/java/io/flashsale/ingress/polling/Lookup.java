package io.flashsale.ingress.polling;

import io.flashsale.events.SaleDefined;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.identity.Shopper;
import io.flashsale.stockguard.status.OrderRecord;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;

/** A request that needs one of its shopper's orders, and may wait while that is queued. */
final class Lookup {
    final Exchange exchange;
    final Shopper shopper;
    final String orderId;
    final BiConsumer<OrderRecord, SaleDefined> then;

    private final long deadlineNanos;
    private final AtomicBoolean finished = new AtomicBoolean();

    Lookup(
            Exchange exchange,
            Shopper shopper,
            String orderId,
            Duration wait,
            BiConsumer<OrderRecord, SaleDefined> then) {
        this.exchange = exchange;
        this.shopper = shopper;
        this.orderId = orderId;
        this.then = then;
        this.deadlineNanos = System.nanoTime() + wait.toNanos();
    }

    boolean mayWait(long nowNanos) {
        return deadlineNanos - nowNanos > 0 && !finished.get();
    }

    /** True for only one caller, who must answer: a hint can queue a lookup that is being answered already. */
    boolean finish() {
        return finished.compareAndSet(false, true);
    }
}
