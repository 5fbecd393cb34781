package io.flashsale.system.operations;

import io.flashsale.system.harness.Stack;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** Asks whether the projection is ready, often enough to catch it in a rebalance. */
final class ReadinessWatch implements AutoCloseable {
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final ScheduledFuture<?> asking;

    ReadinessWatch(Stack stack) {
        asking = thread.scheduleWithFixedDelay(
                () -> seen.add(stack.backOffice()
                        .http()
                        .get("/actuator/health/streams")
                        .once()
                        .text("status")),
                0,
                50,
                TimeUnit.MILLISECONDS);
    }

    Set<String> statuses() {
        return asking.isDone() ? Set.of("the watch failed") : Set.copyOf(seen);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
