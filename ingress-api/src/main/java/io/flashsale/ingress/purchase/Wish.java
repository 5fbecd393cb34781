package io.flashsale.ingress.purchase;

import io.flashsale.events.Fields;
import io.flashsale.events.Limits;
import io.flashsale.events.OrderPlaced;

/** The body of a purchase. */
record Wish(String sku, Integer quantity) {
    Wish {
        Fields.text("sku", sku, Limits.SKU_CHARS);
        Fields.range("quantity", Fields.present("quantity", quantity), 1, Limits.UNITS_PER_SHOPPER);
    }

    boolean isFor(OrderPlaced order) {
        return sku.equals(order.sku()) && quantity == order.quantity();
    }
}
