package io.flashsale.projector.webhook;

import io.flashsale.events.UnmatchedPayment;
import io.flashsale.projector.order.OrderChange;
import io.flashsale.projector.order.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Component;

/** Queues a batch's webhooks in its transaction. It never talks to the receiver. */
@Component
final class Announcer implements OrderChange.Listener {
    private final Receiver receiver;
    private final WebhookQueue queue;

    Announcer(Receiver receiver, WebhookQueue queue) {
        this.receiver = receiver;
        this.queue = queue;
    }

    @Override
    public void changed(List<OrderChange> changes) {
        if (!receiver.isConfigured()) {
            return;
        }
        List<Message> messages = new ArrayList<>();
        for (OrderChange change : changes) {
            if (change.before() != null) {
                for (Step step : Step.since(change.before(), change.after())) {
                    Message.of(step, change.after()).ifPresent(messages::add);
                }
            }
        }
        queue.add(messages);
    }

    /** These are held back: a payment that merely overtook its order must not make the merchant refund it. */
    @Override
    public void unmatchedChanged(Collection<UnmatchedPayment> payments) {
        if (receiver.isConfigured() && !payments.isEmpty()) {
            queue.hold(payments.stream()
                    .filter(stray -> stray.payment().isRefundDue())
                    .map(Message::of)
                    .toList());
        }
    }
}
