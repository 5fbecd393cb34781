package io.flashsale.projector.fitness;

import io.flashsale.events.KafkaClientFile;
import io.flashsale.events.Topics;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.LogUnavailable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether the Kafka that we were given can keep the promises. */
record KafkaFitness(Brokers brokers) {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaFitness.class);

    /** Counts of refusals are statistics, on which no promise rests. */
    private static final List<String> TOPICS =
            Topics.ALL.stream().filter(topic -> !topic.equals(Topics.REFUSALS)).toList();

    /** Returns a cause and its cure, or throws while Kafka is merely away or lacks a topic. */
    Optional<String> objection() {
        try {
            Map<String, TopicDescription> topics =
                    brokers.ask(admin -> admin.describeTopics(TOPICS).allTopicNames());
            List<TopicTerms> terms = topics.values().stream().map(this::terms).toList();
            warnOfFewReplicas(terms);
            return terms.stream().flatMap(topic -> topic.objection().stream()).findFirst();
        } catch (LogUnavailable e) {
            if (e.getCause() instanceof AuthenticationException refusal) {
                return Optional.of(
                        "Kafka refused us: " + refusal.getMessage() + ". Check " + KafkaClientFile.SETTING + ".");
            }
            throw e;
        }
    }

    private TopicTerms terms(TopicDescription topic) {
        int replicas = topic.partitions().stream()
                .mapToInt(partition -> partition.replicas().size())
                .min()
                .orElse(0);
        return new TopicTerms(topic.name(), replicas, settings(topic.name()));
    }

    private Map<String, String> settings(String topic) {
        var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        Map<String, String> settings = new HashMap<>();
        try {
            for (Config config : brokers.ask(
                            admin -> admin.describeConfigs(List.of(resource)).all())
                    .values()) {
                config.entries().forEach(entry -> settings.put(entry.name(), entry.value()));
            }
        } catch (LogUnavailable e) {
            if (e.getCause() instanceof RetriableException) {
                throw e;
            }
            LOG.warn("Kafka does not tell the settings of {}, so check its retention and replication yourself", topic);
        }
        settings.values().removeIf(value -> value == null);
        return settings;
    }

    private void warnOfFewReplicas(List<TopicTerms> terms) {
        int nodes = brokers.ask(admin -> admin.describeCluster().nodes()).size();
        List<String> unreplicated = terms.stream()
                .filter(topic -> topic.replicas() == 1)
                .map(TopicTerms::topic)
                .toList();
        if (nodes > 1 && !unreplicated.isEmpty()) {
            LOG.warn("Kafka has {} brokers, but {} have one replica, and stop with their broker", nodes, unreplicated);
        }
    }
}
