package io.flashsale.ingress.http;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** Bounds the requests that wait for a pooled thread. Jetty's own queue must stay unbounded: it also holds its I/O. */
final class Backlog {
    private static final int MAX_WAITING = 2048;

    private final AtomicInteger waiting = new AtomicInteger();

    /** Throws {@code busy} if too many wait. A health check has more room, or a crowd would get the instance restarted. */
    void execute(Executor threads, String path, Runnable request) {
        if (waiting.get() >= (path.startsWith("/actuator/health") ? 2 * MAX_WAITING : MAX_WAITING)) {
            throw Refusal.BUSY;
        }
        waiting.incrementAndGet();
        threads.execute(() -> {
            waiting.decrementAndGet();
            request.run();
        });
    }
}
