package io.flashsale.projector.partitions;

import io.flashsale.projector.log.LogUnavailable;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/** Finds how long records have waited by their own timestamps, which hold across a restart and for every projector. */
@Component
final class Backlog implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final Consumer<byte[], byte[]> consumer;
    private final Clock clock;

    Backlog(ConsumerFactory<byte[], byte[]> consumers, Clock clock) {
        var settings = new Properties();
        // The broker then sends a single batch.
        settings.setProperty(ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, "1");
        settings.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "0");
        settings.setProperty(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, "1");
        this.consumer = consumers.createConsumer(null, null, null, settings);
        this.clock = clock;
    }

    /**
     * The age of each partition's first unfinished record, where that was there at the window's start already. A group
     * that keeps up therefore costs no read.
     */
    synchronized Map<TopicPartition, Duration> waits(Window window) {
        Set<TopicPartition> behind = new HashSet<>(window.last().ends().keySet());
        behind.removeIf(at -> window.last().finished(at) >= window.first().written(at));
        Map<TopicPartition, Duration> waits = new HashMap<>();
        if (behind.isEmpty()) {
            return waits;
        }
        consumer.assign(behind);
        consumer.resume(behind);
        behind.forEach(partition -> consumer.seek(partition, window.last().finished(partition)));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (waits.size() < behind.size()) {
            if (System.nanoTime() - deadline > 0) {
                throw new LogUnavailable(new TimeoutException("no records from " + behind));
            }
            for (ConsumerRecord<byte[], byte[]> record : consumer.poll(POLL)) {
                var partition = new TopicPartition(record.topic(), record.partition());
                waits.put(partition, Duration.ofMillis(Math.max(0, clock.millis() - record.timestamp())));
                consumer.pause(Set.of(partition));
            }
        }
        return waits;
    }

    @Override
    public synchronized void close() {
        consumer.close();
    }
}
