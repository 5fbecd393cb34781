package io.flashsale.projector.chore;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * Runs a few jobs at a time while their maker prepares the next. The maker gets their results in the order in which it
 * started them, and is thrown their failures.
 */
public final class SideBySide<R> implements AutoCloseable {
    /** Enough to keep a second core busy, and few enough to leave a larger machine to the orders. */
    private static final int FEW = 3;

    private final int atOnce;
    private final ExecutorService threads;
    private final Deque<CompletableFuture<R>> running = new ArrayDeque<>();

    public SideBySide() {
        this(FEW);
    }

    public SideBySide(int atOnce) {
        this.atOnce = atOnce;
        this.threads = Executors.newFixedThreadPool(atOnce);
    }

    /** Returns the results of the earlier jobs for which it had to wait. */
    public List<R> start(Supplier<R> job) {
        List<R> results = await(atOnce - 1);
        running.add(CompletableFuture.supplyAsync(job, threads));
        return results;
    }

    /** Returns all results that are left. */
    public List<R> finish() {
        return await(0);
    }

    private List<R> await(int leftRunning) {
        List<R> results = new ArrayList<>();
        try {
            while (running.size() > leftRunning) {
                results.add(running.remove().join());
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
        return results;
    }

    /** No job outlasts its maker, even if that fails. */
    @Override
    public void close() {
        threads.shutdown();
        running.forEach(job -> job.handle((_, _) -> true).join());
    }
}
