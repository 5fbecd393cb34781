package io.flashsale.stockguard.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the sales that Redis holds. */
public final class WarmSales {
    /** A reader may trust what it read for this long, so a writer that waits it out knows that all readers agree. */
    public static final Duration LEASE = Duration.ofMillis(25);

    private static final Script LIST_SALES = Script.load(WarmSales.class, "list_sales");
    private static final Script READ_SALE = Script.load(WarmSales.class, "read_sale");
    private static final Script COUNT_STOCK = Script.load(WarmSales.class, "count_stock");

    /** A definition, with the digest by which a later read can skip it. */
    public record Revision(String digest, SaleDefined sale) {}

    private final Gate gate;

    public WarmSales(Gate gate) {
        this.gate = gate;
    }

    /** The version in force of each sale; 0 for one that is loading or being reduced. */
    public Map<String, Long> versions() {
        Map<String, Long> versions = new HashMap<>();
        for (Shard shard : Shard.ALL) {
            versions.putAll(numbers(gate.list(LIST_SALES, shard, List.of(shard.sales()), List.of())));
        }
        return versions;
    }

    /** The sale's current revision, which is {@code known} itself if nothing has changed. */
    public Optional<Revision> read(SaleKeys keys, @Nullable Revision known) {
        List<?> reply =
                gate.list(READ_SALE, keys.shard(), List.of(keys.sale()), List.of(known == null ? "" : known.digest()));
        if (reply.size() < 2) {
            return reply.isEmpty() ? Optional.empty() : Optional.ofNullable(known);
        }
        SaleDefined sale = EventCodec.decode(((String) reply.get(1)).getBytes(UTF_8), SaleDefined.class);
        return Optional.of(new Revision((String) reply.get(0), sale));
    }

    /** The units of each sku, or nothing while the sale is not loaded. */
    public Optional<Map<String, ItemCount>> count(SaleDefined sale) {
        SaleKeys keys = SaleKeys.ofSale(sale.id());
        List<?> reply = gate.list(
                COUNT_STOCK, keys.shard(), List.of(keys.sale(), keys.stock(), keys.taken(), keys.sold()), List.of());
        if (reply.isEmpty()) {
            return Optional.empty();
        }
        Map<String, Long> taken = numbers((List<?>) reply.get(1));
        Map<String, Long> sold = numbers((List<?>) reply.get(2));
        Map<String, ItemCount> counts = new HashMap<>();
        numbers((List<?>) reply.get(0))
                .forEach((sku, stock) ->
                        counts.put(sku, new ItemCount(stock, taken.getOrDefault(sku, 0L), sold.getOrDefault(sku, 0L))));
        return Optional.of(counts);
    }

    private static Map<String, Long> numbers(List<?> hash) {
        Map<String, Long> numbers = new HashMap<>();
        for (int i = 0; i < hash.size(); i += 2) {
            numbers.put((String) hash.get(i), Long.parseLong((String) hash.get(i + 1)));
        }
        return numbers;
    }
}
