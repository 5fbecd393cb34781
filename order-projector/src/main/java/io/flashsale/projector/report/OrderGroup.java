package io.flashsale.projector.report;

import io.flashsale.events.OrderStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Orders that a report need not tell apart. The ingress reserves in batches, so thousands may share a millisecond.
 *
 * @param releasedAt when their units went back on sale, if they did
 */
record OrderGroup(
        Instant placedAt,
        String sku,
        OrderStatus status,
        @Nullable Instant releasedAt,
        long orders,
        long units,
        long totalMinor) {}
