package io.flashsale.projector.log;

import io.flashsale.events.Topics;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/** Questions to the Kafka cluster. Each is answered afresh, or fails soon with {@link LogUnavailable}. */
@Component
public final class Brokers implements AutoCloseable {
    private static final int TIMEOUT_MS = 3000;

    private final Admin admin;

    Brokers(KafkaAdmin kafka) {
        Map<String, Object> settings = new HashMap<>(kafka.getConfigurationProperties());
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MS);
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MS);
        admin = Admin.create(settings);
    }

    public <T> T ask(Function<Admin, Future<T>> question) {
        return await(question.apply(admin));
    }

    public List<TopicPartition> partitions(Collection<String> topics) {
        return ask(admin -> admin.describeTopics(topics).allTopicNames()).values().stream()
                .flatMap(topic ->
                        topic.partitions().stream().map(one -> new TopicPartition(topic.name(), one.partition())))
                .toList();
    }

    /** The end of every partition of these topics, those added a moment ago included. */
    public Map<TopicPartition, Long> ends(String... topics) {
        Map<TopicPartition, OffsetSpec> latest = new HashMap<>();
        partitions(List.of(topics)).forEach(partition -> latest.put(partition, OffsetSpec.latest()));
        Map<TopicPartition, Long> ends = new HashMap<>();
        ask(admin -> admin.listOffsets(latest).all()).forEach((partition, end) -> ends.put(partition, end.offset()));
        return ends;
    }

    /** Where each of these partitions first reaches this time, or its given end if that comes sooner. */
    public Map<TopicPartition, Long> offsetsAt(Instant time, Map<TopicPartition, Long> ends) {
        Map<TopicPartition, OffsetSpec> atTime = new HashMap<>();
        ends.keySet().forEach(one -> atTime.put(one, OffsetSpec.forTimestamp(Math.max(0, time.toEpochMilli()))));
        Map<TopicPartition, Long> offsets = new HashMap<>(ends);
        ask(admin -> admin.listOffsets(atTime).all()).forEach((partition, found) -> {
            if (found.offset() >= 0) {
                offsets.merge(partition, found.offset(), Math::min);
            }
        });
        return offsets;
    }

    /** How far a consumer group has committed; {@link Topics} names the groups. */
    public Map<TopicPartition, Long> committed(String group) {
        Map<TopicPartition, Long> committed = new HashMap<>();
        ask(admin -> admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata())
                .forEach((partition, position) -> {
                    if (position != null) {
                        committed.put(partition, position.offset());
                    }
                });
        return committed;
    }

    static <T> T await(Future<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw new LogUnavailable(e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LogUnavailable(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
