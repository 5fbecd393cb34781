package io.flashsale.system.harness;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Builds a sale's document. It starts out running and open to all, with a payment window that outlasts the tests. */
public final class Sale {
    public static final String SKU = "eu-42";
    public static final long PRICE_MINOR = 12_900;
    public static final String CURRENCY = "EUR";

    private final String id = "sale-" + UUID.randomUUID().toString().substring(0, 8);
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final Map<String, Map<String, Object>> items = new LinkedHashMap<>();

    private Sale() {}

    /** A sale with a new id and this many units of {@link #SKU}. */
    public static Sale of(int stock) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        return new Sale()
                .with("title", "Winter drop")
                .with("currency", CURRENCY)
                .with("admission", "open")
                .window(now.minus(Duration.ofMinutes(1)), now.plus(Duration.ofHours(2)))
                .paymentWindow(Duration.ofHours(2))
                .limitPerShopper(1)
                .item(SKU, stock);
    }

    public Sale with(String field, Object value) {
        fields.put(field, value);
        return this;
    }

    public Sale window(Instant startsAt, Instant endsAt) {
        return with("startsAt", startsAt.toString()).with("endsAt", endsAt.toString());
    }

    public Sale paymentWindow(Duration window) {
        return with("paymentWindow", window.toString());
    }

    public Sale limitPerShopper(int units) {
        return with("limitPerShopper", units);
    }

    /** Adds an item, or changes the one with this sku. */
    public Sale item(String sku, int stock) {
        return item(sku, stock, PRICE_MINOR);
    }

    public Sale item(String sku, int stock, long priceMinor) {
        items.put(sku, Map.of("sku", sku, "title", "Runner " + sku, "priceMinor", priceMinor, "stock", stock));
        return this;
    }

    public String id() {
        return id;
    }

    public Map<String, Object> document() {
        Map<String, Object> document = new LinkedHashMap<>(fields);
        document.putIfAbsent("items", items.values());
        return document;
    }
}
