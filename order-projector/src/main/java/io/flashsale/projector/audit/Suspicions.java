package io.flashsale.projector.audit;

import io.flashsale.projector.audit.ItemCounts.Pair;
import io.flashsale.projector.order.InSale;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** How long each item's counters have disagreed without moving. For one thread. */
final class Suspicions {
    static final Duration PATIENCE = Duration.ofMinutes(1);

    private record Suspicion(Pair counts, Instant since, boolean seenAgain) {}

    private Map<InSale, Suspicion> standing = new HashMap<>();

    /** Takes all that disagrees now. An item that agrees, or whose counters moved, starts afresh. */
    void observe(Map<InSale, Pair> disagreeing, Instant now) {
        Map<InSale, Suspicion> next = new HashMap<>();
        disagreeing.forEach((item, counts) -> {
            Suspicion known = standing.get(item);
            boolean same = known != null && known.counts().equals(counts);
            next.put(item, new Suspicion(counts, known != null && same ? known.since() : now, same));
        });
        standing = next;
    }

    /** One look can catch an order on its way, so only what a second look confirmed counts. */
    long units() {
        return standing.values().stream()
                .filter(Suspicion::seenAgain)
                .mapToLong(suspicion -> suspicion.counts().unitsApart())
                .sum();
    }

    /** The sales in which a difference has outlasted the patience, which then starts over. */
    Set<String> takeOverdue(Instant now) {
        Set<String> sales = new TreeSet<>();
        standing.replaceAll((item, suspicion) -> {
            if (now.isBefore(suspicion.since().plus(PATIENCE))) {
                return suspicion;
            }
            sales.add(item.sale());
            return new Suspicion(suspicion.counts(), now, true);
        });
        return sales;
    }
}
