package io.flashsale.projector.projection;

import org.apache.kafka.common.TopicPartition;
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

    /** A batch that is still this small at this age is committed too. Only a crowd waits for the commit interval. */
    private static final int TRICKLE_RECORDS = 12;

    private static final long TRICKLE_MS = 20;

    private final OpenBatches batches;

    @SuppressWarnings("NullAway.Init")
    private FixedKeyProcessorContext<String, Long> context;

    private @Nullable Batch batch;
    private long marker;
    private long firstSentAtMs;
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
            firstSentAtMs = record.timestamp();
        }
        open.add(source.offset(), record.value());
        if (first) {
            // Every outcome of the batch would inherit this one record's headers.
            context.forward(record.withValue(marker).withHeaders(null));
        }
        boolean light = isQuiet(record.timestamp())
                || (open.inputs.size() <= TRICKLE_RECORDS && record.timestamp() - firstSentAtMs >= TRICKLE_MS);
        boolean fresh = context.currentSystemTimeMs() - record.timestamp() < WINDOW_MS;
        if ((light && fresh) || open.isFull()) {
            context.commit();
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
