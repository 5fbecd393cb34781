package io.flashsale.projector.partitions;

import org.apache.kafka.common.TopicPartition;

/** Rates between two samples. */
record Window(Sample first, Sample last) {
    double seconds() {
        return (last.takenAtNanos() - first.takenAtNanos()) / 1e9;
    }

    double writtenPerSecond(TopicPartition partition) {
        return perSecond(last.written(partition) - first.written(partition));
    }

    double finishedPerSecond(TopicPartition partition) {
        return perSecond(last.finished(partition) - first.finished(partition));
    }

    private double perSecond(long records) {
        return records > 0 ? records / seconds() : 0;
    }
}
