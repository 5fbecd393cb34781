package io.flashsale.ingress.batching;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One thread that handles everything that gathered while it handled the batch before. There is no timer, so a lone
 * item is never delayed. Any thread may offer; only this one runs the handler.
 */
public final class Batcher<T> implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Batcher.class);

    private final BlockingQueue<T> queue;
    private final Thread thread;
    private volatile boolean closed;

    /** The handler must not keep the list that it is given. */
    public Batcher(String name, int capacity, int maxBatch, Consumer<List<T>> handler) {
        queue = new ArrayBlockingQueue<>(capacity);
        thread = new Thread(() -> run(maxBatch, handler), name);
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns false, at once, if the queue is full. */
    public boolean offer(T item) {
        return queue.offer(item);
    }

    private void run(int maxBatch, Consumer<List<T>> handler) {
        List<T> batch = new ArrayList<>();
        while (!closed) {
            try {
                batch.add(queue.take());
                queue.drainTo(batch, maxBatch - 1);
                handler.accept(batch);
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
