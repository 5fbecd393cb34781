package io.flashsale.events;

/** The merchant gave back a payment that could not be applied. */
public record PaymentReturned(String orderId, String paymentId) implements OrderInput {
    public PaymentReturned {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
        Fields.text("paymentId", paymentId, Limits.REFERENCE_CHARS);
    }
}
