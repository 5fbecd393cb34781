package io.flashsale.projector.fitness;

import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_COMPACT;
import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.UNCLEAN_LEADER_ELECTION_ENABLE_CONFIG;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * How Kafka keeps one of our topics.
 *
 * @param replicas the fewest that any of its partitions has
 * @param settings those that Kafka told; one that it did not is taken to be in order
 */
record TopicTerms(String topic, int replicas, Map<String, String> settings) {
    private static final Duration SHORTEST_RETENTION = Duration.ofDays(365);

    /** A cause and its cure, if these terms would break a promise. */
    Optional<String> objection() {
        long retentionMs = number(RETENTION_MS_CONFIG, -1);
        if (retentionMs >= 0 && retentionMs < SHORTEST_RETENTION.toMillis()) {
            return because(RETENTION_MS_CONFIG, "replay and recovery would miss records", "Set it to -1");
        }
        if (number(RETENTION_BYTES_CONFIG, -1) >= 0) {
            return because(RETENTION_BYTES_CONFIG, "replay and recovery would miss records", "Set it to -1");
        }
        if (settings.getOrDefault(CLEANUP_POLICY_CONFIG, "").contains(CLEANUP_POLICY_COMPACT)) {
            return because(CLEANUP_POLICY_CONFIG, "a record could erase an earlier one", "Set it to delete");
        }
        if (replicas > 1 && Boolean.parseBoolean(settings.get(UNCLEAN_LEADER_ELECTION_ENABLE_CONFIG))) {
            return because(
                    UNCLEAN_LEADER_ELECTION_ENABLE_CONFIG, "a failover could lose accepted orders", "Set it to false");
        }
        boolean copied = Math.min(replicas, number(MIN_IN_SYNC_REPLICAS_CONFIG, replicas)) >= 2;
        if (!copied && number(FLUSH_MESSAGES_INTERVAL_CONFIG, 1) != 1) {
            return Optional.of("Topic " + topic + " may hold an accepted record in one broker's memory alone."
                    + " Give it 3 replicas and min.insync.replicas=2, or set flush.messages=1.");
        }
        return Optional.empty();
    }

    private long number(String setting, long untold) {
        String value = settings.get(setting);
        return value == null ? untold : Long.parseLong(value);
    }

    private Optional<String> because(String setting, String danger, String cure) {
        return Optional.of("Topic " + topic + " has " + setting + "=" + settings.get(setting) + ", so " + danger + ". "
                + cure + ".");
    }
}
