package io.flashsale.projector.projection;

import io.flashsale.events.Event;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.log.BehindTheLog;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.order.Ledger;
import io.flashsale.projector.recovery.CatchUp;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Gets a batch into MySQL. It never gives up, because an outage says nothing about the records. */
@Component
final class BatchWriter {
    private static final Duration RETRY = Duration.ofMillis(250);

    private final Chore chore = new Chore("Writing orders to MySQL");
    private final Counter parked = Metrics.counter("flashsale.inputs.parked");
    private final Ledger ledger;
    private final LogPositions positions;
    private final CatchUp catchUp;

    BatchWriter(Ledger ledger, LogPositions positions, CatchUp catchUp) {
        this.ledger = ledger;
        this.positions = positions;
        this.catchUp = catchUp;
    }

    /** Returns what to publish. */
    List<Event> write(Batch batch) {
        positions.expect(Map.of(batch.partition, batch.firstOffset));
        List<Event> outcomes = new ArrayList<>();
        while (!chore.attempt(() -> attempt(batch, outcomes))) {
            Pause.of(RETRY);
        }
        outcomes.addAll(batch.deadLetters);
        parked.increment(batch.deadLetters.size());
        return outcomes;
    }

    private void attempt(Batch batch, List<Event> outcomes) {
        if (!decide(batch, outcomes).strangers().isEmpty()) {
            // The sale may be missing only because MySQL was restored from a backup that is older than it.
            catchUp.followSales();
            decide(batch, outcomes)
                    .strangers()
                    .forEach(index -> batch.parkInput(index, "the order's sale does not exist"));
        }
    }

    private Ledger.Entry decide(Batch batch, List<Event> outcomes) {
        try {
            Ledger.Entry entry = ledger.write(batch.inputs, batch.partition, batch.nextOffset());
            outcomes.addAll(entry.outcomes());
            return entry;
        } catch (BehindTheLog e) {
            catchUp.run();
            throw e;
        }
    }
}
