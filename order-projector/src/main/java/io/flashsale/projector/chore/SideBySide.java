package io.flashsale.projector.chore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs a few jobs at a time while their maker prepares the next. A job's failure is thrown to the maker. */
public final class SideBySide implements AutoCloseable {
    private final int atOnce;
    private final ExecutorService threads;
    private final Deque<CompletableFuture<Void>> running = new ArrayDeque<>();

    public SideBySide(int atOnce) {
        this.atOnce = atOnce;
        this.threads = Executors.newFixedThreadPool(atOnce);
    }

    public void start(Runnable job) {
        await(atOnce - 1);
        running.add(CompletableFuture.runAsync(job, threads));
    }

    public void finish() {
        await(0);
    }

    private void await(int leftRunning) {
        try {
            while (running.size() > leftRunning) {
                running.remove().join();
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    /** No job outlasts its maker, even if that fails. */
    @Override
    public void close() {
        threads.shutdown();
        running.forEach(job -> job.exceptionally(_ -> null).join());
    }
}
