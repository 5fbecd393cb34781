package io.flashsale.projector.partitions;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** One feed as operators see it. */
record TopicLoad(String name, String group, double ratePerSecond, long lag, List<PartitionLoad> partitions) {
    record PartitionLoad(
            int partition,
            long records,
            double ratePerSecond,
            double drainedPerSecond,
            long lag,
            @Nullable String owner) {}

    static TopicLoad of(Feed feed, Window window, Map<TopicPartition, String> owners) {
        List<PartitionLoad> partitions = window.last().partitions(feed).stream()
                .map(at -> new PartitionLoad(
                        at.partition(),
                        window.last().written(at),
                        window.writtenPerSecond(at),
                        window.finishedPerSecond(at),
                        window.last().lag(at),
                        owners.get(at)))
                .toList();
        return new TopicLoad(
                feed.topic,
                feed.group,
                partitions.stream().mapToDouble(PartitionLoad::ratePerSecond).sum(),
                partitions.stream().mapToLong(PartitionLoad::lag).sum(),
                partitions);
    }

    double drainedPerSecond() {
        return partitions.stream().mapToDouble(PartitionLoad::drainedPerSecond).sum();
    }

    long threads() {
        return partitions.stream()
                .map(PartitionLoad::owner)
                .filter(Objects::nonNull)
                .distinct()
                .count();
    }
}
