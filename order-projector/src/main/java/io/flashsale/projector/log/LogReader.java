package io.flashsale.projector.log;

import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

/** Opens cursors on the projector's own cluster. */
@Component
public final class LogReader {
    private final ConsumerFactory<byte[], byte[]> consumers;

    LogReader(ConsumerFactory<byte[], byte[]> consumers) {
        this.consumers = consumers;
    }

    public LogCursor open() {
        var settings = new Properties();
        settings.putAll(LogCursor.SETTINGS);
        return new LogCursor(consumers.createConsumer(null, null, null, settings));
    }

    /** {@link LogCursor#read}, which connects only if there is something to read. */
    public void read(
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            Consumer<List<ConsumerRecord<byte[], byte[]>>> visitor) {
        if (!LogCursor.unread(starts, ends).isEmpty()) {
            try (LogCursor cursor = open()) {
                cursor.read(starts, ends, visitor);
            }
        }
    }
}
