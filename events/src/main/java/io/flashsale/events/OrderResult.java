package io.flashsale.events;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One version of a whole order, as MySQL stored it. Readers keep the highest version.
 *
 * @param sequence counts the shopper's orders in this sale from 0
 * @param reason why it was rejected ({@code sold_out}, {@code limit_reached}) or who cancelled it ({@code shopper},
 *     {@code merchant})
 * @param withdrawn whether it was refunded without its units going back on sale
 * @param decidedAt when the projector confirmed or rejected it
 */
public record OrderResult(
        String id,
        String sale,
        String sku,
        String shopper,
        int quantity,
        long totalMinor,
        String currency,
        OrderStatus status,
        int version,
        @Nullable Instant payBy,
        boolean refundDue,
        int sequence,
        @Nullable String reason,
        boolean withdrawn,
        Instant placedAt,
        Instant decidedAt,
        Instant updatedAt,
        List<Payment> payments)
        implements Event {
    public OrderResult {
        Fields.require(OrderIds.isWellFormed(id), "id", "is not an order id");
        Fields.saleId("sale", sale);
        Fields.text("sku", sku, Limits.SKU_CHARS);
        Fields.text("shopper", shopper, Limits.SHOPPER_CHARS);
        Fields.currency("currency", currency);
        Fields.present("status", status);
        Fields.time("placedAt", placedAt);
        Fields.time("decidedAt", decidedAt);
        Fields.time("updatedAt", updatedAt);
        Fields.present("payments", payments);
    }

    @Override
    public String key() {
        return id;
    }

    public OrderResult with(List<Payment> itsPayments) {
        return new OrderResult(
                id,
                sale,
                sku,
                shopper,
                quantity,
                totalMinor,
                currency,
                status,
                version,
                payBy,
                refundDue,
                sequence,
                reason,
                withdrawn,
                placedAt,
                decidedAt,
                updatedAt,
                itsPayments);
    }

    /** What this version takes from its item's stock. */
    public Units units() {
        return Units.of(status, withdrawn, quantity);
    }
}
