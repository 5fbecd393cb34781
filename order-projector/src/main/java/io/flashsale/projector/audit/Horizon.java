package io.flashsale.projector.audit;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.log.Brokers;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/**
 * The line between lag and drift.
 *
 * @param settled whether all that Kafka had at {@code time} has been decided, published and applied to Redis
 */
record Horizon(
        Instant time, boolean settled, Map<TopicPartition, Long> inputEnds, Map<TopicPartition, Long> resultEnds) {
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(50);

    /** Follows the present end of the log through the projector and on into Redis. */
    static Horizon await(Brokers brokers, Instant now) {
        Map<TopicPartition, Long> inputs = brokers.ends(Topics.ORDERS);
        boolean decided = awaitGroup(brokers, Topics.PROJECTOR_GROUP, inputs);
        Map<TopicPartition, Long> results = brokers.ends(Topics.RESULTS);
        return new Horizon(now, decided && awaitGroup(brokers, Topics.STATUS_GROUP, results), inputs, results);
    }

    /** Whether something that happened then must have reached every store. The margin covers sending, and clocks. */
    boolean covers(Instant event) {
        return settled && event.isBefore(time.minus(Topics.SEND_TIMEOUT));
    }

    /** Whether no input has arrived since, so that nothing at all can be on its way. */
    boolean isStill(Brokers brokers) {
        return settled && brokers.ends(Topics.ORDERS).equals(inputEnds);
    }

    private static boolean awaitGroup(Brokers brokers, String group, Map<TopicPartition, Long> ends) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() - deadline < 0) {
            Map<TopicPartition, Long> committed = brokers.committed(group);
            if (ends.entrySet().stream().allMatch(end -> committed.getOrDefault(end.getKey(), 0L) >= end.getValue())) {
                return true;
            }
            Pause.of(POLL);
        }
        return false;
    }
}
