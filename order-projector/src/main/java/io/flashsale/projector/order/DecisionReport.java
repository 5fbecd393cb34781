package io.flashsale.projector.order;

import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.OrderTrail;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Tells the metrics and the trail what each batch decided, once it is committed. A repeated input changes neither. */
@Component
final class DecisionReport implements OrderChange.Listener {
    private final Map<OrderStatus, Counter> arrivals = new EnumMap<>(OrderStatus.class);
    private final Counter refundsDue;
    private final Timer longestWaits;
    private final Clock clock;

    DecisionReport(MeterRegistry meters, Clock clock) {
        this.clock = clock;
        for (OrderStatus status : EnumSet.complementOf(EnumSet.of(OrderStatus.QUEUED))) {
            arrivals.put(status, meters.counter("flashsale.orders", "status", status.code()));
        }
        refundsDue = meters.counter("flashsale.refunds.due");
        longestWaits = Timer.builder("flashsale.decision.wait")
                .serviceLevelObjectives(IntStream.of(10, 25, 50, 100, 250, 500, 1000, 2500, 10_000, 60_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(meters);
    }

    @Override
    public void changed(List<OrderChange> changes) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                report(changes);
            }
        });
    }

    private void report(List<OrderChange> changes) {
        var trail = new OrderTrail();
        int[] arrived = new int[OrderStatus.values().length];
        Instant earliest = null;
        for (OrderChange change : changes) {
            OrderResult before = change.before();
            OrderResult after = change.after();
            if (before == null && (earliest == null || after.placedAt().isBefore(earliest))) {
                earliest = after.placedAt();
            }
            if (before == null || before.status() != after.status()) {
                arrived[slotOf(after.status())]++;
                trail.add(after.status().code(), after.id());
            } else if (after.payments().size() > before.payments().size()) {
                refundsDue.increment();
                trail.add("payment due for refund", after.id());
            } else {
                trail.add("payment returned", after.id());
            }
        }
        arrivals.forEach((status, counter) -> counter.increment(arrived[slotOf(status)]));
        if (earliest != null) {
            longestWaits.record(Duration.between(earliest, clock.instant()));
        }
        trail.write();
    }

    @SuppressWarnings("EnumOrdinal") // It never leaves this class.
    private static int slotOf(OrderStatus status) {
        return status.ordinal();
    }
}
