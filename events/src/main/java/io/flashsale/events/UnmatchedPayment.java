package io.flashsale.events;

/**
 * A payment whose order MySQL did not have. Its state starts as {@code refund_due} and changes at most once: to
 * {@code returned}, or to {@code applied} when the order arrives and takes it over.
 */
public record UnmatchedPayment(String orderId, Payment payment) implements Event {
    public UnmatchedPayment {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
        Fields.present("payment", payment);
    }

    @Override
    public String key() {
        return orderId;
    }
}
