package io.flashsale.ingress.catalog;

import static java.util.stream.Collectors.toUnmodifiableMap;

import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.SaleKeys;
import java.util.List;
import java.util.Map;

/** A sale's definition, indexed for purchases. */
public record Sale(
        SaleDefined terms, SaleKeys keys, List<SaleKeys> segments, Map<String, SaleDefined.Item> itemsBySku) {
    static Sale of(SaleDefined terms, SaleKeys keys) {
        return new Sale(
                terms,
                keys,
                SaleKeys.ofSegments(terms),
                terms.items().stream().collect(toUnmodifiableMap(SaleDefined.Item::sku, i -> i)));
    }
}
