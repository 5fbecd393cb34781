package io.flashsale.projector.projection;

import java.time.Duration;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.FixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyProcessorContext;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Adds each record to its task's batch, and forwards one marker for each batch. */
final class BatchCollector implements FixedKeyProcessor<String, byte[], Long> {
    /** Up to this many records in a window are each committed at once. */
    private static final int QUIET_RECORDS = 6;

    private static final long WINDOW_MS = 100;

    /** How often a waiting batch is looked at. Only a crowd that keeps coming waits for the commit interval. */
    private static final Duration LOOK = Duration.ofMillis(20);

    private static final int TRICKLE_RECORDS = 12;

    private final OpenBatches batches;

    @SuppressWarnings("NullAway.Init")
    private FixedKeyProcessorContext<String, Long> context;

    private @Nullable Batch batch;
    private long marker;
    private @Nullable Cancellable looks;
    private long lastReadAtMs;
    private long window;
    private int recordsInWindow;
    private int recordsInLastWindow;

    BatchCollector(OpenBatches batches) {
        this.batches = batches;
    }

    @Override
    public void init(FixedKeyProcessorContext<String, Long> context) {
        this.context = context;
        // A revived task reads again from the committed offset.
        batch = null;
        stopLooking();
    }

    @Override
    public void process(FixedKeyRecord<String, byte[]> record) {
        RecordMetadata source = context.recordMetadata().orElseThrow();
        Batch open = batch;
        boolean first = open == null || open.isSealed();
        if (open == null || first) {
            open = new Batch(new TopicPartition(source.topic(), source.partition()), source.offset());
            batch = open;
            marker = batches.open(open);
            stopLooking();
        }
        open.add(source.offset(), record.value());
        if (first) {
            // Every outcome of the batch would inherit this one record's headers.
            context.forward(record.withValue(marker).withHeaders(null));
        }
        lastReadAtMs = context.currentSystemTimeMs();
        boolean fresh = lastReadAtMs - record.timestamp() < WINDOW_MS;
        if ((isQuiet(record.timestamp()) && fresh) || open.isFull()) {
            context.commit();
        } else if (looks == null) {
            looks = context.schedule(LOOK, PunctuationType.WALL_CLOCK_TIME, this::look);
        }
    }

    private void look(long nowMs) {
        if (batch == null || batch.isSealed()) {
            stopLooking();
        } else if (batch.size() <= TRICKLE_RECORDS || nowMs - lastReadAtMs >= LOOK.toMillis()) {
            context.commit();
        }
    }

    /** Streams commits offsets after any look, so one that went on while idle would keep the broker writing. */
    private void stopLooking() {
        if (looks != null) {
            looks.cancel();
            looks = null;
        }
    }

    /** Judged by when records were sent: by when they are read, a backlog that is committed one by one looks quiet. */
    private boolean isQuiet(long sentAtMs) {
        long now = sentAtMs / WINDOW_MS;
        if (now != window) {
            recordsInLastWindow = now == window + 1 ? recordsInWindow : 0;
            recordsInWindow = 0;
            window = now;
        }
        return Math.max(++recordsInWindow, recordsInLastWindow) <= QUIET_RECORDS;
    }

    @Override
    public void close() {
        batches.drop(marker);
    }
}
