package io.flashsale.projector.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** From reservation to decision, over some orders. */
record DecisionLatency(int orders, long p50Ms, long p99Ms, long maxMs) {
    static @Nullable DecisionLatency of(List<Long> waitsMs) {
        // The two services' clocks may differ by more than a quick decision takes.
        long[] sorted =
                waitsMs.stream().mapToLong(wait -> Math.max(0, wait)).sorted().toArray();
        int last = sorted.length - 1;
        return last < 0
                ? null
                : new DecisionLatency(sorted.length, sorted[last / 2], sorted[sorted.length * 99 / 100], sorted[last]);
    }
}
