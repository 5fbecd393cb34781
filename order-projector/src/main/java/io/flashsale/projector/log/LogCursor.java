package io.flashsale.projector.log;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/** Reads stretches of the log, outside any consumer group. For one thread. The command line uses it too: no Spring. */
public final class LogCursor implements AutoCloseable {
    /** What its consumer must be made with. */
    public static final Map<String, String> SETTINGS = Map.of(
            // Closing waits for the fetch in flight, which at the end of the log lasts this long.
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "10",
            ConsumerConfig.FETCH_MAX_BYTES_CONFIG, Integer.toString(8 << 20),
            ConsumerConfig.RECEIVE_BUFFER_CONFIG, "-1",
            ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, "false",
            ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, "false",
            ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest",
            ConsumerConfig.METADATA_MAX_AGE_CONFIG, "2000");

    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Consumer<byte[], byte[]> consumer;

    public LogCursor(Consumer<byte[], byte[]> consumer) {
        this.consumer = consumer;
    }

    /** The end of each of a topic's partitions: none, if there is no such topic. */
    public Map<TopicPartition, Long> ends(String topic) {
        try {
            List<TopicPartition> partitions = consumer.partitionsFor(topic, PATIENCE).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            return consumer.endOffsets(partitions, PATIENCE);
        } catch (org.apache.kafka.common.errors.TimeoutException e) {
            throw new LogUnavailable(e);
        }
    }

    /** Visits the records from {@code starts}, or from 0, up to {@code ends}, a page at a time. */
    public void read(
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            java.util.function.Consumer<List<ConsumerRecord<byte[], byte[]>>> visitor) {
        Set<TopicPartition> unread = unread(starts, ends);
        if (unread.isEmpty()) {
            return;
        }
        consumer.assign(unread);
        consumer.resume(unread);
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

    static Set<TopicPartition> unread(Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends) {
        Set<TopicPartition> unread = new HashSet<>(ends.keySet());
        unread.removeIf(partition -> starts.getOrDefault(partition, 0L) >= ends.getOrDefault(partition, 0L));
        return unread;
    }

    @Override
    public void close() {
        consumer.close();
    }
}
