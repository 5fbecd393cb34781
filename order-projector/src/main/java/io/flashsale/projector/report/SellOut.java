package io.flashsale.projector.report;

import io.flashsale.events.OrderStatus;
import java.time.Instant;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds when all of an item's stock was first taken, from its orders in the order of their placement. */
final class SellOut {
    private final TreeMap<Instant, Long> comingBack = new TreeMap<>();
    private long available;
    private @Nullable Instant at;

    SellOut(long stock) {
        available = stock;
    }

    void add(OrderGroup group) {
        if (at != null || group.status() == OrderStatus.REJECTED) {
            return;
        }
        while (!comingBack.isEmpty() && !comingBack.firstKey().isAfter(group.placedAt())) {
            available += comingBack.pollFirstEntry().getValue();
        }
        available -= group.units();
        if (available <= 0) {
            at = group.placedAt();
        } else if (group.releasedAt() != null) {
            comingBack.merge(group.releasedAt(), group.units(), Long::sum);
        }
    }

    @Nullable
    Instant at() {
        return at;
    }
}
