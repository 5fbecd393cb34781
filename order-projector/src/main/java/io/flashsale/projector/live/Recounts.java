package io.flashsale.projector.live;

import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.order.OrderCounts;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Now and then, checks the counts of the sales that somebody watches against their orders. They differ after an edit by
 * hand, or after a projector from before the counts ran beside this one.
 */
@Component
final class Recounts {
    private static final Duration REST = Duration.ofMinutes(5);

    private final Chore chore = new Chore("Recounting orders");
    private final Set<String> watched = ConcurrentHashMap.newKeySet();
    private final Map<String, Long> recountedAtNanos = new HashMap<>();
    private final OrderCounts counts;
    private final LogPositions positions;

    Recounts(OrderCounts counts, LogPositions positions) {
        this.counts = counts;
        this.positions = positions;
    }

    void watch(String sale) {
        watched.add(sale);
    }

    @Scheduled(fixedDelay = 1000)
    void run() {
        recountedAtNanos.values().removeIf(at -> System.nanoTime() - at > REST.toNanos());
        watched.removeAll(recountedAtNanos.keySet());
        chore.attempt(() -> {
            for (String sale : List.copyOf(watched)) {
                positions.verify();
                counts.recount(sale);
                recountedAtNanos.put(sale, System.nanoTime());
            }
        });
    }
}
