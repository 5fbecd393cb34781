package io.flashsale.projector.audit;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.stockguard.status.OrderRecord;

/** What all three stores keep of an order. */
record OrderFacts(
        int version, String status, String sku, int quantity, long totalMinor, String shopper, boolean refundDue) {

    static OrderFacts of(OrderResult order) {
        return new OrderFacts(
                order.version(),
                order.status().code(),
                order.sku(),
                order.quantity(),
                order.totalMinor(),
                order.shopper(),
                order.refundDue());
    }

    static OrderFacts of(OrderRecord order) {
        OrderPlaced placed = order.placed();
        return new OrderFacts(
                order.version(),
                order.status().code(),
                placed.sku(),
                placed.quantity(),
                placed.totalMinor(),
                placed.shopper(),
                order.refundDue());
    }

    @Override
    public String toString() {
        return "%s%s, version %d, %d of %s for %d, by %s"
                .formatted(status, refundDue ? " with a refund due" : "", version, quantity, sku, totalMinor, shopper);
    }
}
