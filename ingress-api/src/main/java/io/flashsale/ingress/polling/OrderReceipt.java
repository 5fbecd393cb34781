package io.flashsale.ingress.polling;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderStatus;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.stockguard.status.OrderRecord;

/** The body of a 202: which order to poll, and where it stood. */
public record OrderReceipt(String id, OrderStatus status) {
    public static OrderReceipt queued(OrderPlaced order) {
        return new OrderReceipt(order.orderId(), OrderStatus.QUEUED);
    }

    public static OrderReceipt of(OrderRecord order) {
        return new OrderReceipt(order.id(), order.status());
    }

    public void sendTo(Exchange exchange) {
        exchange.accepted(this, "/api/orders/" + id);
    }
}
