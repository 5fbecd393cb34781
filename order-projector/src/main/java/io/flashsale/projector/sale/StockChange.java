package io.flashsale.projector.sale;

import io.flashsale.events.SaleDefined;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How the item rows differ between two versions of a sale.
 *
 * @param stocks the new stock of each item that differs, 0 for a removed one; in the order in which rows are locked
 * @param reduces whether any item lost stock or was removed
 */
record StockChange(String sale, SortedMap<String, Integer> stocks, List<String> removed, boolean reduces) {
    static StockChange between(@Nullable SaleDefined current, SaleDefined next) {
        Map<String, Integer> before = new HashMap<>();
        if (current != null) {
            current.items().forEach(item -> before.put(item.sku(), item.stock()));
        }
        SortedMap<String, Integer> stocks = new TreeMap<>();
        boolean lowered = false;
        for (SaleDefined.Item item : next.items()) {
            Integer old = before.remove(item.sku());
            if (old == null || old != item.stock()) {
                stocks.put(item.sku(), item.stock());
                lowered |= old != null && old > item.stock();
            }
        }
        before.keySet().forEach(sku -> stocks.put(sku, 0));
        return new StockChange(next.id(), stocks, List.copyOf(before.keySet()), lowered || !before.isEmpty());
    }
}
