package io.flashsale.projector.recovery;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import io.flashsale.projector.log.LogReader;
import io.flashsale.projector.replay.Destination;
import io.flashsale.projector.replay.OrderVersion;
import io.flashsale.projector.replay.Replay;
import io.flashsale.projector.replay.Selection;
import io.flashsale.projector.replay.TimeRange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.LoggerFactory;

/**
 * The highest version of each order in a stretch of the results, in pages sorted by id. MySQL then writes each order
 * once and fills its table from front to back, which stays quick when the table outgrows its memory.
 */
final class LatestResults implements Destination, AutoCloseable {
    private static final int PAGE = 4000;

    /** One connection keeps only one of MySQL's cores busy, and not all the time. */
    private static final int PAGES_AT_ONCE = 3;

    private final Consumer<List<OrderResult>> visitor;
    private List<OrderResult> page = new ArrayList<>();
    private final Deque<CompletableFuture<Void>> visits = new ArrayDeque<>();
    private final ExecutorService threads = Executors.newFixedThreadPool(PAGES_AT_ONCE);

    private LatestResults(Consumer<List<OrderResult>> visitor) {
        this.visitor = visitor;
    }

    /** Visits a few pages at a time, on other threads, while this one decodes the next. */
    static void read(
            LogReader log,
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            Consumer<List<OrderResult>> visitor) {
        try (Replay replay = new Replay(new Selection(null, TimeRange.ALWAYS, true));
                var pages = new LatestResults(visitor)) {
            log.read(starts, ends, replay::add);
            replay.writeTo(pages);
            if (replay.passedOver() > 0) {
                LoggerFactory.getLogger(LatestResults.class)
                        .warn("Passed over {} records that are no order results", replay.passedOver());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void write(OrderVersion version) {
        page.add(EventCodec.decode(version.json(), OrderResult.class));
        if (page.size() == PAGE) {
            handOver();
        }
    }

    @Override
    public void flush() {
        if (!page.isEmpty()) {
            handOver();
        }
        awaitVisits(0);
    }

    /** No visit outlasts the reading, even if that fails. */
    @Override
    public void close() {
        threads.shutdown();
        visits.forEach(visit -> visit.exceptionally(alreadyFailing -> null).join());
    }

    private void handOver() {
        awaitVisits(PAGES_AT_ONCE - 1);
        List<OrderResult> full = page;
        page = new ArrayList<>();
        visits.add(CompletableFuture.runAsync(() -> visitor.accept(full), threads));
    }

    private void awaitVisits(int leftRunning) {
        try {
            while (visits.size() > leftRunning) {
                visits.remove().join();
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
