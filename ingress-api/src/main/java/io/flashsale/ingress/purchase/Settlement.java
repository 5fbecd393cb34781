package io.flashsale.ingress.purchase;

import io.flashsale.events.Admission;
import io.flashsale.events.OrderPlaced;
import io.flashsale.ingress.admission.WaitingRoom;
import io.flashsale.ingress.catalog.Sale;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.polling.OrderReceipt;
import io.flashsale.ingress.publishing.OrderLog;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.outbox.OutboxEntry;
import io.flashsale.stockguard.reservation.Reservations.Decision;
import io.flashsale.stockguard.reservation.Reservations.Outcome;
import io.flashsale.stockguard.reservation.Verdict;
import io.flashsale.stockguard.status.OrderRecord;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Answers the purchases that Redis has decided: a loser at once, a winner when Kafka has the order. */
@Component
final class Settlement implements AutoCloseable {
    private final WaitingRoom room;
    private final OrderLog log;
    private final OutboxClearing outbox;

    Settlement(Gate gate, WaitingRoom room, OrderLog log) {
        this.room = room;
        this.log = log;
        this.outbox = new OutboxClearing(gate);
    }

    void settle(Sale sale, List<Candidate> candidates, Outcome outcome, long startedAtNanos) {
        List<Purchase> winners = new ArrayList<>();
        List<OrderPlaced> orders = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            Purchase purchase = candidates.get(i).purchase();
            Refusal obstacle = candidates.get(i).obstacle();
            Decision decision = outcome.decisions().get(i);
            OrderRecord order = decision.order();
            if (order == null) {
                purchase.exchange()
                        .refuse(
                                obstacle != null && decision.verdict() == Verdict.UNKNOWN
                                        ? obstacle
                                        : PurchaseRefusals.of(decision.verdict()));
            } else if (!purchase.wish().isFor(order.placed())) {
                purchase.exchange().refuse(PurchaseRefusals.KEY_REUSED);
            } else if (order.isQueued()) {
                // A retry is published again too: nothing says that its first try reached Kafka.
                winners.add(purchase);
                orders.add(order.placed());
            } else {
                OrderReceipt.of(order).sendTo(purchase.exchange());
            }
        }
        if (sale.terms().admission() == Admission.WAITING_ROOM) {
            winners.forEach(winner -> room.noteBuyer(sale, winner.shopper()));
        }
        if (!orders.isEmpty()) {
            List<OutboxEntry> entries = outcome.outboxEntries();
            log.publish(orders, startedAtNanos, acknowledged -> answer(winners, orders, entries, acknowledged));
        }
    }

    private void answer(
            List<Purchase> winners, List<OrderPlaced> orders, List<OutboxEntry> entries, boolean acknowledged) {
        for (int i = 0; i < winners.size(); i++) {
            if (acknowledged) {
                OrderReceipt.queued(orders.get(i)).sendTo(winners.get(i).exchange());
            } else {
                winners.get(i).exchange().refuse(Refusal.OUTCOME_UNKNOWN);
            }
        }
        if (acknowledged) {
            entries.forEach(outbox::clear);
        }
    }

    @Override
    public void close() {
        outbox.close();
    }
}
