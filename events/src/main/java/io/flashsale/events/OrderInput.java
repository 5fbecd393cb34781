package io.flashsale.events;

/** Something asked of an order. The projector decides each against MySQL, in whatever order they arrive. */
public sealed interface OrderInput extends Event
        permits OrderPlaced, PaymentReported, PaymentReturned, CancelRequested, RefundRequested, DeadlinePassed {
    String orderId();

    @Override
    default String key() {
        return orderId();
    }
}
