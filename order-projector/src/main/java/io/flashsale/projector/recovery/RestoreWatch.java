package io.flashsale.projector.recovery;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.LogPositions;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Notices a restored MySQL even when no order arrives, and keeps current the point from which it would catch up. */
@Component
final class RestoreWatch {
    private final Chore marking = new Chore("Marking MySQL's progress");
    private final Brokers brokers;
    private final LogPositions positions;
    private final CatchUp catchUp;
    private final TransactionTemplate transaction;

    /** Ends of the outcome topics, and ends of the inputs read just after: MySQL has the first once it has the second. */
    private Map<TopicPartition, Long> outcomeEnds = Map.of();

    private Map<TopicPartition, Long> inputEnds = Map.of();

    RestoreWatch(Brokers brokers, LogPositions positions, CatchUp catchUp, TransactionTemplate transaction) {
        this.brokers = brokers;
        this.positions = positions;
        this.catchUp = catchUp;
        this.transaction = transaction;
    }

    /** Returns once MySQL is known to be whole. */
    void ensureWhole() {
        positions.expect(brokers.committed(Topics.PROJECTOR_GROUP));
        if (!positions.reach(positions.expected())) {
            catchUp.run();
        }
        catchUp.followSales();
    }

    @Scheduled(fixedDelay = 250)
    void mark() {
        marking.attempt(positions::mark);
    }

    /** For one thread. */
    void checkpoint() {
        boolean reached = transaction.execute(_ -> {
            if (!positions.reach(inputEnds)) {
                return false;
            }
            if (!positions.reach(outcomeEnds)) {
                positions.store(outcomeEnds);
            }
            return true;
        });
        if (reached) {
            // Both or neither: new outcomes beside old inputs would claim too much.
            Map<TopicPartition, Long> outcomes = brokers.ends(Topics.RESULTS, Topics.UNMATCHED_PAYMENTS);
            inputEnds = brokers.ends(Topics.ORDERS);
            outcomeEnds = outcomes;
        }
    }
}
