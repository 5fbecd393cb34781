package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.ShopperTokens;
import io.flashsale.events.Limits;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderPlaced;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.json.JsonMapper;

/** A sandbox sale of one item, one unit to a shopper. It is open unless its own terms say otherwise. */
final class BenchSale {
    static final long PRICE_MINOR = 100;

    static final String SKU = "hot";

    private final String id = randomName();
    private final String tag = OrderIds.saleTag(id);
    private final Instant startsAt = Instant.now().minus(Duration.ofMinutes(1));
    private final Instant tokensExpireAt = startsAt.plus(Duration.ofHours(2));
    private final BackOffice backOffice;
    private final ShopperTokens tokens;
    private final int stock;
    private final Map<String, Object> ownTerms;

    /** By default the longest there is, so that these holds do not expire in the middle of a later run. */
    private volatile Duration paymentWindow = Limits.PAYMENT_WINDOW;

    BenchSale(BackOffice backOffice, ShopperTokens tokens, int stock, Map<String, Object> ownTerms) {
        this.backOffice = backOffice;
        this.tokens = tokens;
        this.stock = stock;
        this.ownTerms = ownTerms;
    }

    String id() {
        return id;
    }

    void open(Duration length) {
        putEndingAt(Instant.now().plus(length));
    }

    /** Gives the orders that are confirmed about now this deadline, and ends the sale with it. */
    void endHoldsAt(Instant deadline) {
        Duration left = Duration.between(Instant.now(), deadline);
        if (left.toSeconds() >= 1) {
            paymentWindow = left;
            putEndingAt(deadline);
        }
    }

    void end() {
        putEndingAt(Instant.now());
    }

    /** Ids are random, as real ones are: consecutive ones would spare MySQL's indexes most of their work. */
    Request purchaseByNewShopper() {
        return purchaseByNewShopper(SKU);
    }

    Request purchaseByNewShopper(String sku) {
        return purchaseWith(tokens.mint(randomName(), tokensExpireAt), sku);
    }

    Request purchaseWith(String token, String sku) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new Request(
                "POST",
                "/api/sales/" + id + "/orders",
                Map.of(
                        "Authorization",
                        "Bearer " + token,
                        "Idempotency-Key",
                        new UUID(random.nextLong(), random.nextLong()).toString(),
                        "Content-Type",
                        "application/json"),
                "{\"sku\":\"" + sku + "\",\"quantity\":1}");
    }

    Request poll(String orderId, String shopper) {
        return new Request(
                "GET",
                "/api/orders/" + orderId,
                Map.of("Authorization", "Bearer " + tokens.mint(shopper, tokensExpireAt)),
                "");
    }

    /** What the ingress would publish for such a purchase. */
    OrderPlaced orderByNewShopper(Instant placedAt) {
        byte[] hash = new byte[16];
        ThreadLocalRandom.current().nextBytes(hash);
        String orderId = OrderIds.of(tag, OrderIds.homeShard(tag), hash);
        return new OrderPlaced(orderId, id, SKU, randomName(), 1, PRICE_MINOR, "EUR", placedAt);
    }

    /** A request at the door, such as {@code place}, by the shopper with this number. */
    Request visit(String errand, long shopper) {
        String token = tokens.mint(id + "-" + shopper, tokensExpireAt);
        return new Request("POST", "/api/sales/" + id + "/" + errand, Map.of("Authorization", "Bearer " + token), "");
    }

    private void putEndingAt(Instant endsAt) {
        Map<String, Object> sale = new HashMap<>(Map.of(
                "title",
                "Benchmark",
                "startsAt",
                startsAt.toString(),
                "endsAt",
                endsAt.toString(),
                "currency",
                "EUR",
                "limitPerShopper",
                1,
                "paymentWindow",
                paymentWindow.toString(),
                "admission",
                "open",
                "sandbox",
                true,
                "items",
                List.of(Map.of("sku", SKU, "title", "Hot item", "priceMinor", PRICE_MINOR, "stock", stock))));
        sale.putAll(ownTerms);
        backOffice.put(BackOffice.salePath(id), JsonMapper.shared().writeValueAsString(sale));
    }

    static String randomName() {
        return "bench-" + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
