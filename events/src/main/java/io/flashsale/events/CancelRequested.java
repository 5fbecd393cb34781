package io.flashsale.events;

import org.jspecify.annotations.Nullable;

/**
 * The shopper or the merchant asked to cancel.
 *
 * @param order the placement, while the order is queued: a cancel that overtakes its order then needs no waiting place
 */
public record CancelRequested(
        String orderId, boolean byMerchant, @Nullable OrderPlaced order) implements OrderInput {
    public CancelRequested {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
        Fields.require(order == null || order.orderId().equals(orderId), "order", "is another order");
    }
}
