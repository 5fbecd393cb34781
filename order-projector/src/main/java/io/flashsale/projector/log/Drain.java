package io.flashsale.projector.log;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Pause;
import java.time.Duration;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.springframework.stereotype.Component;

/** Waits for the projector to reach the present. */
@Component
public final class Drain {
    private static final Duration POLL = Duration.ofMillis(20);

    private final Brokers brokers;
    private final LogPositions positions;

    Drain(Brokers brokers, LogPositions positions) {
        this.brokers = brokers;
        this.positions = positions;
    }

    /** Returns true once MySQL has decided every input that Kafka holds now; false if that takes longer than this. */
    public boolean await(Duration patience) {
        long deadline = System.nanoTime() + patience.toNanos();
        Map<TopicPartition, Long> ends = brokers.ends(Topics.ORDERS);
        while (!positions.reach(ends)) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            Pause.of(POLL);
        }
        return true;
    }
}
