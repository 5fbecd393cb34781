package io.flashsale.ingress.polling;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.status.OrderRecord;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An order as its shopper sees it. */
record OrderView(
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
        Instant placedAt,
        @Nullable String reason,
        boolean sandbox,
        @Nullable String checkoutUrl) {

    static OrderView of(OrderRecord order, SaleDefined sale) {
        OrderPlaced placed = order.placed();
        return new OrderView(
                order.id(),
                placed.sale(),
                placed.sku(),
                placed.shopper(),
                placed.quantity(),
                placed.totalMinor(),
                placed.currency(),
                order.status(),
                order.version(),
                order.payBy(),
                order.refundDue(),
                placed.placedAt(),
                order.reason(),
                sale.sandbox(),
                order.status() == OrderStatus.AWAITING_PAYMENT ? checkoutUrl(sale.checkoutUrl(), placed) : null);
    }

    /** Each of these values is made of characters that need no escaping in a URL. */
    private static @Nullable String checkoutUrl(@Nullable String template, OrderPlaced order) {
        return template == null
                ? null
                : template.replace("{orderId}", order.orderId())
                        .replace("{amountMinor}", Long.toString(order.totalMinor()))
                        .replace("{currency}", order.currency())
                        .replace("{sale}", order.sale());
    }
}
