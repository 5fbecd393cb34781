package io.flashsale.ingress.batching;

import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread that handles everything that gathered while it handled the batch before. A lone item is never
 * delayed; a crowd is left to gather for a moment more, since each batch costs several switches between threads. Any thread may offer; only this one runs the handler.
 */
public final class Batcher<T> implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Batcher.class);

    /** After a batch of several, the next gathers for a time in proportion to it: the larger the crowd, the longer. */
    public record Gathering<T>(ToIntFunction<T> weight, Duration perUnit, Duration atMost) {
        long nanosAfter(List<T> batch) {
            long units = 0;
            for (T item : batch) {
                units += weight.applyAsInt(item);
            }
            return Math.min((units - 1) * perUnit.toNanos(), atMost.toNanos());
        }
    }

    private final BlockingQueue<T> queue;
    private final Thread thread;
    private volatile boolean closed;

    public Batcher(String name, int capacity, int maxBatch, Consumer<List<T>> handler) {
        this(
                name,
                capacity,
                maxBatch,
                new Gathering<>(item -> 1, Duration.ofNanos(15_000), Duration.ofMillis(1)),
                handler);
    }

    /** The handler must not keep the list that it is given. */
    public Batcher(String name, int capacity, int maxBatch, Gathering<T> gathering, Consumer<List<T>> handler) {
        queue = new ArrayBlockingQueue<>(capacity);
        Metrics.gaugeCollectionSize("flashsale.queue.size", Tags.of("queue", name), queue);
        thread = new Thread(() -> run(maxBatch, gathering, handler), name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns false, at once, if the queue is full. */
    public boolean offer(T item) {
        return queue.offer(item);
    }

    private void run(int maxBatch, Gathering<T> gathering, Consumer<List<T>> handler) {
        List<T> batch = new ArrayList<>();
        while (!closed) {
            try {
                batch.add(queue.take());
                queue.drainTo(batch, maxBatch - 1);
                handler.accept(batch);
                if (batch.size() < maxBatch) {
                    LockSupport.parkNanos(gathering.nanosAfter(batch));
                }
            } catch (InterruptedException e) {
                return;
            } catch (RuntimeException e) {
                LOG.error("A batch failed", e);
            }
            batch.clear();
        }
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }
}
