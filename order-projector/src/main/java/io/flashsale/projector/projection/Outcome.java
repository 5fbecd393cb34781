package io.flashsale.projector.projection;

import io.flashsale.events.DeadLetter;
import io.flashsale.events.Event;
import io.flashsale.events.OrderResult;
import io.flashsale.events.Topics;

/** An event on its way out. It follows its input's partition, so that a whole batch costs the broker one sync. */
record Outcome(Event event, int inputPartition) {
    String topic() {
        if (event instanceof OrderResult) {
            return Topics.RESULTS;
        }
        return event instanceof DeadLetter ? Topics.DEAD_LETTERS : Topics.UNMATCHED_PAYMENTS;
    }
}
