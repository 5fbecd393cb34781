package io.flashsale.projector.projection;

import java.time.Duration;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.streams.KafkaClientSupplier;

/**
 * The usual clients of Kafka Streams, with a main consumer that waits longer once nothing comes. Streams has one
 * {@code poll.ms} for all times, and ours is short. A record ends any wait at once.
 */
final class StreamsClients implements KafkaClientSupplier {
    /** By then every batch is long committed, so no punctuator waits for the thread. */
    private static final int EMPTY_POLLS_UNTIL_IDLE = 50;

    private static final Duration IDLE_POLL = Duration.ofMillis(250);

    @Override
    public Consumer<byte[], byte[]> getConsumer(Map<String, Object> settings) {
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer()) {
            private long emptyPolls;

            @Override
            public ConsumerRecords<byte[], byte[]> poll(Duration timeout) {
                // Streams pauses a partition while it has work of its own to do there.
                boolean idle = emptyPolls >= EMPTY_POLLS_UNTIL_IDLE && !timeout.isZero() && paused().isEmpty();
                ConsumerRecords<byte[], byte[]> records = super.poll(idle ? IDLE_POLL : timeout);
                emptyPolls = records.isEmpty() ? emptyPolls + 1 : 0;
                return records;
            }
        };
    }

    @Override
    public Consumer<byte[], byte[]> getRestoreConsumer(Map<String, Object> settings) {
        return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    @Override
    public Consumer<byte[], byte[]> getGlobalConsumer(Map<String, Object> settings) {
        return getRestoreConsumer(settings);
    }

    @Override
    public Producer<byte[], byte[]> getProducer(Map<String, Object> settings) {
        return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    @Override
    public Admin getAdmin(Map<String, Object> settings) {
        return Admin.create(settings);
    }
}
