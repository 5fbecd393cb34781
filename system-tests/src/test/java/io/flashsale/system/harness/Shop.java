package io.flashsale.system.harness;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The public API, as shoppers use it. */
public record Shop(Http http, Tokens tokens) {
    public Answer buy(Purchase purchase) {
        return request(purchase).send();
    }

    public Call request(Purchase purchase) {
        return http.post("/api/sales/" + purchase.sale() + "/orders")
                .bearer(tokens.of(purchase.shopper()))
                .header("Idempotency-Key", purchase.key())
                .json(Map.of("sku", purchase.sku(), "quantity", purchase.quantity()));
    }

    public Answer order(String shopper, String orderId) {
        return get(shopper, "/api/orders/" + orderId);
    }

    /** The order, once it has this status. */
    public JsonNode awaitStatus(String shopper, String orderId, String status) {
        return Patience.await("order " + orderId + " to be " + status)
                .until(
                        () -> get(shopper, "/api/orders/" + orderId + "?wait=5")
                                .expect(200)
                                .json(),
                        order -> order.path("status").asString().equals(status));
    }

    public Answer orders(String shopper) {
        return get(shopper, "/api/orders");
    }

    public Answer cancel(String shopper, String orderId) {
        return http.post("/api/orders/" + orderId + "/cancel")
                .bearer(tokens.of(shopper))
                .send();
    }

    public int available(Sale sale) {
        return available(sale, Sale.SKU);
    }

    /** What the catalogue says, which may be a second old. */
    public int available(Sale sale, String sku) {
        return http.get("/api/sales/" + sale.id())
                .send()
                .expect(200)
                .json()
                .required("items")
                .valueStream()
                .filter(item -> item.required("sku").asString().equals(sku))
                .findFirst()
                .orElseThrow()
                .required("available")
                .asInt();
    }

    private Answer get(String shopper, String path) {
        return http.get(path).bearer(tokens.of(shopper)).send();
    }
}
