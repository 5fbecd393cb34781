package io.flashsale.ingress.http;

import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * Jetty's thread pool, less one hand-over. After a late answer, Jetty wakes a pooled thread only to listen on that
 * connection again. The {@link Router} never blocks, so the thread that wrote the answer can do that itself.
 */
final class ShopThreads extends QueuedThreadPool {
    private static final int MAX_THREADS = 64;

    ShopThreads() {
        super(MAX_THREADS);
        setName("http");
    }

    @Override
    public void execute(Runnable job) {
        if (job instanceof Connection) {
            job.run();
        } else {
            super.execute(job);
        }
    }
}
