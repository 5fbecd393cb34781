package io.flashsale.projector.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

/** Reads a stretch of the log, outside any consumer group. */
@Component
public final class LogReader {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final ConsumerFactory<byte[], byte[]> consumers;

    LogReader(ConsumerFactory<byte[], byte[]> consumers) {
        this.consumers = consumers;
    }

    /** Visits the records from {@code starts}, or from 0, up to {@code ends}, a page at a time. */
    public void read(
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            java.util.function.Consumer<List<ConsumerRecord<byte[], byte[]>>> visitor) {
        Set<TopicPartition> unread = new HashSet<>(ends.keySet());
        unread.removeIf(partition -> starts.getOrDefault(partition, 0L) >= ends.getOrDefault(partition, 0L));
        if (unread.isEmpty()) {
            return;
        }
        // Closing waits for the fetch in flight, which at the end of the log lasts this long.
        var settings = new Properties();
        settings.setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "10");
        try (Consumer<byte[], byte[]> consumer = consumers.createConsumer(null, null, null, settings)) {
            consumer.assign(unread);
            unread.forEach(partition -> consumer.seek(partition, starts.getOrDefault(partition, 0L)));
            long heardAtNanos = System.nanoTime();
            while (!unread.isEmpty()) {
                var records = consumer.poll(POLL);
                List<ConsumerRecord<byte[], byte[]>> page = new ArrayList<>(records.count());
                for (TopicPartition partition : records.partitions()) {
                    long end = ends.getOrDefault(partition, 0L);
                    records.records(partition).stream()
                            .filter(record -> record.offset() < end)
                            .forEach(page::add);
                }
                if (!page.isEmpty()) {
                    visitor.accept(page);
                    heardAtNanos = System.nanoTime();
                } else if (System.nanoTime() - heardAtNanos > PATIENCE.toNanos()) {
                    throw new LogUnavailable(new TimeoutException("no records from " + unread));
                }
                List<TopicPartition> done = unread.stream()
                        .filter(partition -> consumer.position(partition) >= ends.getOrDefault(partition, 0L))
                        .toList();
                consumer.pause(done);
                done.forEach(unread::remove);
            }
        }
    }
}
