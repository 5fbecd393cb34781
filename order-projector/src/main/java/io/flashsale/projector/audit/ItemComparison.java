package io.flashsale.projector.audit;

import io.flashsale.events.SaleDefined;
import io.flashsale.events.Units;
import io.flashsale.projector.audit.Findings.Finding;
import io.flashsale.projector.audit.Findings.Kind;
import io.flashsale.projector.audit.ItemCounts.Pair;
import io.flashsale.stockguard.catalog.ItemCount;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Judges items. Redis's counters run ahead of MySQL's by the orders on their way, so they are compared only at rest.
 *
 * @param before the counters as the audit began
 * @param miscounted what the orders add up to, where MySQL's own counters say otherwise
 */
record ItemComparison(
        Map<String, Pair> before,
        Map<String, Pair> after,
        Map<String, Units> miscounted,
        Optional<SaleDefined> published,
        boolean keptInRedis) {
    static final String NOT_KEPT = "no longer kept";

    /**
     * @param ordersAtRest whether none of the sale's orders was on its way
     * @param termsAtRest whether no change to the sale was
     */
    void compare(boolean ordersAtRest, boolean termsAtRest, Findings findings) {
        Map<String, Long> publishedStock = new HashMap<>();
        published.ifPresent(sale -> sale.items().forEach(item -> publishedStock.put(item.sku(), (long) item.stock())));
        var skus = new TreeSet<>(after.keySet());
        skus.addAll(publishedStock.keySet());
        skus.addAll(miscounted.keySet());
        for (String sku : skus) {
            Pair counts = after.getOrDefault(sku, new Pair(null, null));
            ItemCount stored = counts.mysql();
            Long stock = publishedStock.get(sku);
            Units sum = miscounted.get(sku);
            boolean topicDiffers = stored == null ? stock != null : stock == null || stock != stored.stock();
            boolean redisDiffers = keptInRedis && !counts.agrees();
            if (sum != null || topicDiffers || redisDiffers) {
                boolean atRest = ordersAtRest && counts.equals(before.get(sku));
                boolean drift = sum != null || (termsAtRest && (topicDiffers || atRest));
                String mysql = words(stored)
                        + (sum == null ? "" : "; its orders have " + sum.taken() + " taken, " + sum.sold() + " sold");
                findings.add(
                        drift ? Kind.DRIFT : Kind.LAG,
                        new Finding(
                                "item",
                                sku,
                                keptInRedis ? words(counts.redis()) : NOT_KEPT,
                                stock == null ? null : "stock " + stock,
                                mysql,
                                sum == null && !topicDiffers));
            }
        }
    }

    private static String words(@Nullable ItemCount count) {
        return count == null
                ? "nothing"
                : "stock " + count.stock() + ", " + count.taken() + " taken, " + count.sold() + " sold";
    }
}
