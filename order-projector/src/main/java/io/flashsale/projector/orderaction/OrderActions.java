package io.flashsale.projector.orderaction;

import static io.flashsale.events.OrderStatus.AWAITING_PAYMENT;
import static io.flashsale.events.OrderStatus.CANCELLED;
import static io.flashsale.events.OrderStatus.PAID;
import static io.flashsale.events.OrderStatus.QUEUED;
import static io.flashsale.events.OrderStatus.REFUNDED;

import io.flashsale.events.CancelRequested;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderInput;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.Payment;
import io.flashsale.events.PaymentReturned;
import io.flashsale.events.RefundRequested;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.log.Inputs;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.ordersearch.OrderSearch;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.status.OrderRecord;
import io.flashsale.stockguard.status.OrderStatuses;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * What a merchant may ask of an order. Each request goes through the log like any other input, so a payment or the
 * deadline may still come first. Asking for what is already so succeeds, which makes every request safe to repeat.
 */
@Component
final class OrderActions {
    /** How things stand, and whether the request still waits in the log. */
    record Outcome<T>(T state, boolean pending) {}

    record QueuedOrder(String id, OrderStatus status) {}

    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(25);

    private final OrderSearch orders;
    private final RefundsDue payments;
    private final OrderStatuses statuses;
    private final Inputs inputs;
    private final LogPositions positions;

    OrderActions(OrderSearch orders, RefundsDue payments, Gate gate, Inputs inputs, LogPositions positions) {
        this.orders = orders;
        this.payments = payments;
        this.statuses = new OrderStatuses(gate);
        this.inputs = inputs;
        this.positions = positions;
    }

    Outcome<?> cancel(String id) {
        Outcome<Optional<OrderResult>> outcome = ask(
                () -> orders.find(id),
                order -> order.isEmpty() || order.get().status() == AWAITING_PAYMENT,
                () -> new CancelRequested(id, true, orders.find(id).isPresent() ? null : placementOf(id)));
        OrderResult order = outcome.state().orElse(null);
        if (order == null) {
            return new Outcome<>(new QueuedOrder(id, QUEUED), true);
        }
        if (!outcome.pending() && order.status() != CANCELLED) {
            throw wrongStatus("Only an unpaid order can be cancelled, and this one is "
                    + order.status().code());
        }
        return new Outcome<>(order, outcome.pending());
    }

    Outcome<OrderResult> refund(String id, boolean restock) {
        Outcome<OrderResult> outcome = ask(
                () -> orders.find(id).orElseThrow(() -> Refusal.notFound("order")),
                order -> order.status() == PAID,
                () -> new RefundRequested(id, restock));
        OrderResult order = outcome.state();
        if (!outcome.pending() && order.status() != REFUNDED) {
            throw wrongStatus("Only a paid order can be refunded, and this one is "
                    + order.status().code());
        }
        if (!outcome.pending() && order.withdrawn() == restock) {
            throw wrongStatus("The order was already refunded, with restock " + !restock);
        }
        return outcome;
    }

    Outcome<OrderPayment> settle(PaymentReturned request) {
        Outcome<OrderPayment> outcome = ask(
                () -> payments.find(request.orderId(), request.paymentId())
                        .orElseThrow(() -> Refusal.notFound("payment")),
                found -> found.payment().isRefundDue(),
                () -> request);
        if (outcome.state().payment().state() == Payment.State.APPLIED) {
            throw wrongStatus("This payment paid its order. Refund the order instead.");
        }
        return outcome;
    }

    /** Sends the request if the state is open to it, and waits a moment for that to change. */
    private <T> Outcome<T> ask(Supplier<T> read, Predicate<T> isOpen, Supplier<OrderInput> request) {
        positions.verify();
        T state = read.get();
        if (isOpen.test(state)) {
            inputs.publish(List.of(request.get()));
        }
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (isOpen.test(state) && System.nanoTime() - deadline < 0) {
            Pause.of(POLL);
            state = read.get();
        }
        return new Outcome<>(state, isOpen.test(state));
    }

    private OrderPlaced placementOf(String id) {
        OrderRecord queued =
                OrderIds.isWellFormed(id) ? statuses.find(List.of(id)).get(id) : null;
        if (queued == null) {
            throw Refusal.notFound("order");
        }
        return queued.placed();
    }

    private static Refusal wrongStatus(String detail) {
        return new Refusal(HttpStatus.CONFLICT, "wrong_status", detail);
    }
}
