package io.flashsale.ingress.polling;

import static java.nio.charset.StandardCharsets.US_ASCII;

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

    /** Written out, because neither an order id nor a status has anything to escape. */
    public byte[] json() {
        return ("{\"id\":\"" + id + "\",\"status\":\"" + status.code() + "\"}").getBytes(US_ASCII);
    }

    public void sendTo(Exchange exchange) {
        exchange.accepted(json(), "/api/orders/" + id);
    }
}
