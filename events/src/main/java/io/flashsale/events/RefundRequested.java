package io.flashsale.events;

/** The merchant refunded a paid order, and chose whether its units go back on sale. */
public record RefundRequested(String orderId, boolean restock) implements OrderInput {
    public RefundRequested {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
    }
}
