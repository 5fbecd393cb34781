package io.flashsale.projector.partitions;

import io.flashsale.projector.log.Brokers;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/** How far each partition of the feeds had been written and finished, at one moment. */
record Sample(long takenAtNanos, Map<TopicPartition, Long> ends, Map<TopicPartition, Long> committed) {
    static Sample take(Brokers brokers) {
        Map<TopicPartition, Long> committed = new HashMap<>();
        for (Feed feed : Feed.values()) {
            committed.putAll(brokers.committed(feed.group));
        }
        // Read last, so that no group seems to be past the end.
        Map<TopicPartition, Long> ends = brokers.ends(Feed.ORDERS.topic, Feed.RESULTS.topic);
        return new Sample(System.nanoTime(), ends, committed);
    }

    List<TopicPartition> partitions(Feed feed) {
        return ends.keySet().stream()
                .filter(partition -> partition.topic().equals(feed.topic))
                .sorted(Comparator.comparingInt(TopicPartition::partition))
                .toList();
    }

    long written(TopicPartition partition) {
        return ends.getOrDefault(partition, 0L);
    }

    long finished(TopicPartition partition) {
        return committed.getOrDefault(partition, 0L);
    }

    long lag(TopicPartition partition) {
        return Math.max(0, written(partition) - finished(partition));
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - takenAtNanos);
    }
}
