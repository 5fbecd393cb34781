package io.flashsale.projector.projection;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Batches by their markers. A marker passes through a serializing cache, so it cannot carry the batch itself. */
final class OpenBatches {
    private final Map<Long, Batch> byMarker = new ConcurrentHashMap<>();
    private final AtomicLong markers = new AtomicLong();

    long open(Batch batch) {
        long marker = markers.incrementAndGet();
        byMarker.put(marker, batch);
        return marker;
    }

    /** Takes a batch out for writing. Failing here keeps Streams from committing offsets of records that are gone. */
    Batch seal(long marker) {
        Batch batch = byMarker.remove(marker);
        if (batch == null) {
            throw new IllegalStateException("The batch of marker " + marker + " was dropped before it was written");
        }
        batch.seal();
        return batch;
    }

    /** This batch, and as many undecided ones of its thread's other tasks as fit into one transaction with it. */
    List<Batch> withCompany(Batch batch) {
        List<Batch> together = new ArrayList<>(List.of(batch));
        int inputs = batch.inputs.size();
        for (Batch other : byMarker.values()) {
            if (other.reader.equals(batch.reader)
                    && !other.isDecided()
                    && inputs + other.inputs.size() <= Batch.FULL_RECORDS) {
                together.add(other);
                inputs += other.inputs.size();
            }
        }
        return together;
    }

    void drop(long marker) {
        byMarker.remove(marker);
    }
}
