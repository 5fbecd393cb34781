package io.flashsale.projector.ordersearch;

import io.flashsale.events.OrderStatus;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of a sale's orders are wanted. Every part that is given must match exactly. */
record OrderFilter(
        String sale,
        @Nullable String id,
        @Nullable String shopper,
        @Nullable OrderStatus status) {
    /** An empty parameter, as a form sends for an empty box, filters nothing. */
    static OrderFilter of(String sale, String id, String shopper, String status) {
        return new OrderFilter(
                sale,
                id.isBlank() ? null : id.strip(),
                shopper.isEmpty() ? null : shopper,
                status.isEmpty() ? null : OrderStatus.of(status));
    }

    OrderFilter with(OrderStatus only) {
        return new OrderFilter(sale, id, shopper, only);
    }

    /**
     * The FROM and WHERE of a query. The index is named because MySQL's statistics lag far behind a table that grows by
     * millions of rows in minutes.
     */
    String source(String indexForWholeSale) {
        String index = id != null ? "PRIMARY" : shopper != null ? "by_shopper" : indexForWholeSale;
        return " FROM orders FORCE INDEX (" + index + ") WHERE sale = :sale"
                + (id == null ? "" : " AND id = :id")
                + (shopper == null ? "" : " AND shopper = :shopper")
                + (status == null ? "" : " AND status = :status");
    }

    Map<String, @Nullable String> parameters() {
        Map<String, @Nullable String> parameters = new HashMap<>();
        parameters.put("sale", sale);
        parameters.put("id", id);
        parameters.put("shopper", shopper);
        parameters.put("status", status == null ? null : status.code());
        return parameters;
    }
}
