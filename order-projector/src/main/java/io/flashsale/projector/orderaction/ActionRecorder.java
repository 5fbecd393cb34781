package io.flashsale.projector.orderaction;

import io.flashsale.events.OrderResult;
import io.flashsale.events.Payment;
import io.flashsale.events.UnmatchedPayment;
import io.flashsale.projector.changelog.ChangeLog;
import io.flashsale.projector.order.OrderChange;
import io.flashsale.projector.order.Step;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Records a merchant's action as it takes effect, so a repeated request counts once and a refused one not at all. */
@Component
final class ActionRecorder implements OrderChange.Listener {
    private record Status(String status, boolean withdrawn) {
        Status(OrderResult order) {
            this(order.status().code(), order.withdrawn());
        }
    }

    private final ChangeLog log;

    ActionRecorder(ChangeLog log) {
        this.log = log;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        for (OrderChange change : changes) {
            OrderResult before = change.before();
            if (before != null) {
                Step.since(before, change.after()).forEach(step -> record(step, before, change.after()));
            }
        }
    }

    @Override
    public void unmatchedChanged(Collection<UnmatchedPayment> payments) {
        for (UnmatchedPayment stray : payments) {
            if (stray.payment().state() == Payment.State.RETURNED) {
                recordSettled(null, stray.orderId(), stray.payment());
            }
        }
    }

    private void record(Step step, OrderResult before, OrderResult after) {
        Payment payment = step.payment();
        if (step.type() == Step.Type.PAYMENT_RETURNED && payment != null) {
            recordSettled(after.sale(), after.id(), payment);
        } else if (step.type() == Step.Type.REFUNDED
                || (step.type() == Step.Type.CANCELLED && "merchant".equals(after.reason()))) {
            log.record("order." + step.type().code(), after.sale(), after.id(), new Status(before), new Status(after));
        }
    }

    private void recordSettled(@Nullable String sale, String orderId, Payment payment) {
        String field = "payments." + payment.paymentId() + ".state";
        log.record(
                "payment.settled",
                sale,
                orderId,
                Map.of(field, Payment.State.REFUND_DUE),
                Map.of(field, payment.state()));
    }
}
