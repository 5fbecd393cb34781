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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.LoggerFactory;

/**
 * The highest version of each order in a stretch of the results, in pages sorted by id. MySQL then writes each order
 * once and fills its table from front to back, which stays quick when the table outgrows its memory.
 */
final class LatestResults implements Destination {
    private static final int PAGE = 4000;

    private final Consumer<List<OrderResult>> visitor;
    private List<OrderResult> page = new ArrayList<>();
    private CompletableFuture<Void> visit = CompletableFuture.completedFuture(null);

    private LatestResults(Consumer<List<OrderResult>> visitor) {
        this.visitor = visitor;
    }

    /** Visits one page at a time, on another thread, while this one decodes the next. */
    static void read(
            LogReader log,
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            Consumer<List<OrderResult>> visitor) {
        try (Replay replay = new Replay(new Selection(null, TimeRange.ALWAYS, true))) {
            log.read(starts, ends, replay::add);
            replay.writeTo(new LatestResults(visitor));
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
        awaitVisit();
    }

    private void handOver() {
        awaitVisit();
        List<OrderResult> full = page;
        page = new ArrayList<>();
        visit = CompletableFuture.runAsync(() -> visitor.accept(full));
    }

    private void awaitVisit() {
        try {
            visit.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
