package io.flashsale.system.harness;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import tools.jackson.databind.JsonNode;

/** Reads and writes the stack's topics with plain Kafka clients. */
public record Log(String servers, Optional<String> clientFile) {
    public static final String ORDERS = "flashsale.orders";
    public static final String RESULTS = "flashsale.results";
    public static final String SALES = "flashsale.sales";
    public static final String DEAD_LETTERS = "flashsale.dead-letters";

    /** All that the topic holds now. */
    public List<ConsumerRecord<String, String>> records(String topic) {
        try (var consumer = new KafkaConsumer<>(settings(), new StringDeserializer(), new StringDeserializer())) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(partition -> new TopicPartition(topic, partition.partition()))
                    .toList();
            consumer.assign(partitions);
            consumer.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            Patience.await("the end of " + topic)
                    .pollInterval(Duration.ofMillis(1))
                    .until(() -> {
                        consumer.poll(Duration.ofMillis(100)).forEach(records::add);
                        return partitions.stream()
                                .allMatch(partition -> consumer.position(partition) >= ends.get(partition));
                    });
            return records;
        }
    }

    public List<JsonNode> events(String topic) {
        return records(topic).stream().map(record -> Json.read(record.value())).toList();
    }

    /** Every result of the sale's orders, repeats included. */
    public List<JsonNode> results(Sale sale) {
        return events(RESULTS).stream()
                .filter(result -> result.path("sale").asString().equals(sale.id()))
                .toList();
    }

    public int partitions(String topic) {
        try (Admin admin = admin()) {
            return Unchecked.get(() ->
                            admin.describeTopics(List.of(topic)).allTopicNames().get())
                    .get(topic)
                    .partitions()
                    .size();
        }
    }

    public List<RecordMetadata> write(List<ProducerRecord<String, String>> records) {
        try (var producer = new KafkaProducer<>(settings(), new StringSerializer(), new StringSerializer())) {
            return records.stream().map(producer::send).toList().stream()
                    .map(sent -> Unchecked.get(sent::get))
                    .toList();
        }
    }

    /** A new client, which the caller closes. */
    public Admin admin() {
        return Admin.create(settings());
    }

    private Properties settings() {
        Properties settings = clientFile
                .map(file -> Unchecked.get(() -> PropertiesLoaderUtils.loadProperties(new FileSystemResource(file))))
                .orElseGet(Properties::new);
        settings.put("bootstrap.servers", servers);
        // Closing a consumer waits for its last fetch.
        settings.put("fetch.max.wait.ms", 20);
        return settings;
    }
}
