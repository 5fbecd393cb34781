package io.flashsale.events;

import java.time.Instant;

/** Redis reserved units for a shopper, at the price of that moment. */
public record OrderPlaced(
        String orderId,
        String sale,
        String sku,
        String shopper,
        int quantity,
        long totalMinor,
        String currency,
        Instant placedAt)
        implements OrderInput {
    public OrderPlaced {
        Fields.require(OrderIds.isWellFormed(orderId), "orderId", "is not an order id");
        Fields.saleId("sale", sale);
        Fields.text("sku", sku, Limits.SKU_CHARS);
        Fields.text("shopper", shopper, Limits.SHOPPER_CHARS);
        Fields.range("quantity", quantity, 1, Limits.UNITS_PER_SHOPPER);
        Fields.range("totalMinor", totalMinor, 0, Limits.AMOUNT_MINOR);
        Fields.currency("currency", currency);
        Fields.time("placedAt", placedAt);
    }
}
