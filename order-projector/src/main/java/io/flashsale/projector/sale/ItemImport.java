package io.flashsale.projector.sale;

import static java.util.stream.Collectors.toMap;

import io.flashsale.events.SaleDefined;
import io.flashsale.events.SaleDefined.Item;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an import did to a sale's items, or would do. */
record ItemImport(
        boolean dryRun, String currency, int added, int changed, int removed, int unchanged, List<Item> items) {
    static ItemImport of(boolean dryRun, String currency, @Nullable SaleDefined before, List<Item> items) {
        Map<String, Item> old = before == null ? Map.of() : bySku(before);
        int kept =
                (int) items.stream().filter(item -> old.containsKey(item.sku())).count();
        int same = (int)
                items.stream().filter(item -> item.equals(old.get(item.sku()))).count();
        return new ItemImport(dryRun, currency, items.size() - kept, kept - same, old.size() - kept, same, items);
    }

    /** These items, each with the picture that it has in the sale. */
    static List<Item> withPicturesOf(SaleDefined sale, List<Item> items) {
        Map<String, Item> old = bySku(sale);
        return items.stream()
                .map(item -> new Item(
                        item.sku(),
                        item.title(),
                        item.priceMinor(),
                        item.stock(),
                        old.getOrDefault(item.sku(), item).image()))
                .toList();
    }

    private static Map<String, Item> bySku(SaleDefined sale) {
        return sale.items().stream().collect(toMap(Item::sku, item -> item));
    }
}
