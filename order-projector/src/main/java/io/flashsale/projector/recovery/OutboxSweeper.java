package io.flashsale.projector.recovery;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.Inputs;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Shard;
import io.flashsale.stockguard.outbox.Outbox;
import io.flashsale.stockguard.outbox.OutboxEntry;
import io.flashsale.stockguard.status.OrderRecord;
import io.flashsale.stockguard.status.OrderStatuses;
import java.util.List;
import java.util.Map;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Publishes the reservations that an ingress instance left behind, when it died or when Kafka did not answer it. */
@Component
final class OutboxSweeper {
    private final Chore chore = new Chore("Sweeping the outbox");
    private final Outbox outbox;
    private final OrderStatuses statuses;
    private final Inputs inputs;

    OutboxSweeper(Gate gate, Inputs inputs) {
        this.outbox = new Outbox(gate);
        this.statuses = new OrderStatuses(gate);
        this.inputs = inputs;
    }

    @Scheduled(fixedDelay = 1000)
    void sweep() {
        chore.attempt(() -> outbox.olderThan(Shard.ALL, Topics.SEND_TIMEOUT).forEach(this::sweep));
    }

    private void sweep(Map<OutboxEntry, List<String>> abandoned) {
        List<String> ids = abandoned.values().stream().flatMap(List::stream).toList();
        inputs.publish(statuses.find(ids).values().stream()
                .filter(OrderRecord::isQueued)
                .map(OrderRecord::placed)
                .toList());
        outbox.clear(abandoned.keySet());
    }
}
