package io.flashsale.events;

import java.time.Instant;

/** A payment provider reported money. It counts by {@code receivedAt}, the time at which the ingress took it. */
public record PaymentReported(String orderId, String paymentId, long amountMinor, String currency, Instant receivedAt)
        implements OrderInput {
    public PaymentReported {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
        Fields.text("paymentId", paymentId, Limits.REFERENCE_CHARS);
        Fields.range("amountMinor", amountMinor, 0, Limits.AMOUNT_MINOR);
        Fields.currency("currency", currency);
        Fields.time("receivedAt", receivedAt);
    }
}
