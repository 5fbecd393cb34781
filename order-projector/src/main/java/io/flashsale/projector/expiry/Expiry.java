package io.flashsale.projector.expiry;

import io.flashsale.events.DeadlinePassed;
import io.flashsale.events.OrderInput;
import io.flashsale.events.Payment;
import io.flashsale.events.PaymentReported;
import io.flashsale.events.Topics;
import io.flashsale.events.UnmatchedPayment;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.chore.Turns;
import io.flashsale.projector.log.Drain;
import io.flashsale.projector.log.Inputs;
import io.flashsale.projector.order.PaymentRows;
import io.flashsale.projector.sql.Sql;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Expires unpaid holds, but only after every payment that could save them has been decided: it waits for the log, and
 * first hands over each payment that arrived before its order.
 */
@Component
final class Expiry {
    private static final int HOLDS_PER_ROUND = 20_000;
    private static final Duration DRAIN_PATIENCE = Duration.ofMinutes(1);

    private final Chore chore = new Chore("Expiring holds");
    private final JdbcTemplate jdbc;
    private final PaymentRows payments;
    private final Drain drain;
    private final Inputs inputs;
    private final Turns turns;
    private final Clock clock;

    Expiry(JdbcTemplate jdbc, PaymentRows payments, Drain drain, Inputs inputs, Turns turns, Clock clock) {
        this.jdbc = jdbc;
        this.payments = payments;
        this.drain = drain;
        this.inputs = inputs;
        this.turns = turns;
        this.clock = clock;
    }

    /** Each look costs MySQL a search for every sale with holds. */
    @Scheduled(fixedDelay = 1000)
    void run() {
        chore.attempt(() -> {
            // A payment taken before this is in Kafka by now, or was never acknowledged.
            Instant asOf = clock.instant().minus(Topics.SEND_TIMEOUT);
            if (!dueHolds(asOf, 1).isEmpty() || !payments.matchable().isEmpty()) {
                turns.take("expiry", () -> expire(asOf));
            }
        });
    }

    private void expire(Instant asOf) {
        boolean more = true;
        while (more && drain.await(DRAIN_PATIENCE)) {
            more = askToExpire(asOf) >= HOLDS_PER_ROUND;
        }
    }

    /** Returns how many requests it published. */
    private int askToExpire(Instant asOf) {
        // Read before the payments: an order that arrives in between must not expire with its payment unseen.
        Set<String> due = new HashSet<>(dueHolds(asOf, HOLDS_PER_ROUND));
        List<OrderInput> requests = new ArrayList<>();
        for (UnmatchedPayment early : payments.matchable()) {
            Payment payment = early.payment();
            requests.add(new PaymentReported(
                    early.orderId(),
                    payment.paymentId(),
                    payment.amountMinor(),
                    payment.currency(),
                    payment.receivedAt()));
            due.remove(early.orderId());
        }
        due.forEach(order -> requests.add(new DeadlinePassed(order, asOf)));
        inputs.publish(requests);
        return requests.size();
    }

    private List<String> dueHolds(Instant asOf, int limit) {
        List<Object> arguments = new ArrayList<>(
                jdbc.queryForList("SELECT DISTINCT sale FROM items WHERE has_holds = TRUE", String.class));
        if (arguments.isEmpty()) {
            return List.of();
        }
        String sql = "SELECT id FROM orders FORCE INDEX (by_status) WHERE sale IN " + Sql.list(arguments.size())
                + " AND status = 'awaiting_payment' AND pay_by < ? LIMIT " + limit;
        arguments.add(Sql.time(asOf));
        return jdbc.query(sql, (row, _) -> row.getString(1), arguments.toArray());
    }
}
