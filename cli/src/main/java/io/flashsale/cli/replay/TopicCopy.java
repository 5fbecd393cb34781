package io.flashsale.cli.replay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.flashsale.cli.Failure;
import io.flashsale.events.Fields;
import io.flashsale.events.Topics;
import io.flashsale.projector.replay.Destination;
import io.flashsale.projector.replay.OrderVersion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Writes a replay to a topic of the user's, keyed by order, so that there an order's versions share a partition. */
final class TopicCopy implements Destination, AutoCloseable {
    private final String topic;
    private final KafkaProducer<byte[], byte[]> producer;
    private volatile @Nullable Exception failure;

    /** Creates the topic, with the broker's defaults, if it does not exist. */
    TopicCopy(String topic, Map<String, Object> client) {
        this.topic = topic;
        try (Admin admin = Admin.create(client)) {
            if (!admin.listTopics()
                    .names()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .contains(topic)) {
                var wanted = new NewTopic(topic, Optional.empty(), Optional.empty());
                admin.createTopics(List.of(wanted))
                        .all()
                        .toCompletionStage()
                        .toCompletableFuture()
                        .join();
            }
        } catch (CompletionException e) {
            throw cannotWrite(e);
        }
        Map<String, Object> settings = new HashMap<>(client);
        settings.putIfAbsent(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
        settings.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, 256 << 10);
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    static void requireHarmless(String option, String topic) {
        Fields.require(
                topic.matches("[A-Za-z0-9._-]{1,249}"),
                option,
                "must be a topic's name: letters, digits, '.', '_', '-'");
        Fields.require(
                !Topics.ALL.contains(topic) && !topic.startsWith("__"),
                option,
                "must be a topic of your own, and " + topic + " is a live one");
    }

    @Override
    public Page newPage() {
        List<OrderVersion> versions = new ArrayList<>();
        return new Page(versions::add, () -> versions.forEach(this::send));
    }

    private void send(OrderVersion version) {
        requireNoFailure();
        var _ = producer.send(
                new ProducerRecord<>(topic, version.id().getBytes(US_ASCII), version.json()), (_, error) -> {
                    if (error != null) {
                        failure = error;
                    }
                });
    }

    @Override
    public void flush() {
        producer.flush();
        requireNoFailure();
    }

    private void requireNoFailure() {
        Exception error = failure;
        if (error != null) {
            throw cannotWrite(error);
        }
    }

    private Failure cannotWrite(Exception error) {
        return new Failure(
                "Cannot write to " + topic + ": " + KafkaFailures.reason(error),
                "Check that Kafka is up, and that you may create and write that topic",
                error);
    }

    @Override
    public void close() {
        producer.close(Duration.ZERO);
    }
}
