package io.flashsale.stockguard.warmup;

import static java.util.Objects.requireNonNull;

import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.catalog.ItemCount;
import io.flashsale.stockguard.segment.Segments;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes units off sale. They leave from the home segment, so those of a segmented sale are first brought there. */
record Reduction(Gate gate, SaleDefined sale, Map<String, Integer> stockBySku) {
    private static final Script REDUCE = Script.load(Reduction.class, "reduce");

    /** Shoppers may fetch the units away again before they are taken off. */
    private static final int ATTEMPTS = 5;

    Optional<String> run() {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Optional<String> overdrawn = reduceAtHome();
            if (overdrawn.isEmpty() || sale.segments() == 1) {
                return overdrawn;
            }
            List<String> skus = List.copyOf(stockBySku.keySet());
            for (int from = 0; from < skus.size(); from += Gate.BATCH) {
                overdrawn = bringHome(skus.subList(from, Math.min(from + Gate.BATCH, skus.size())));
                if (overdrawn.isPresent()) {
                    return overdrawn;
                }
            }
        }
        throw GateUnavailable.fenced();
    }

    private Optional<String> reduceAtHome() {
        SaleKeys home = SaleKeys.ofSale(sale.id());
        List<String> arguments = new ArrayList<>(List.of(sale.id()));
        stockBySku.forEach((sku, stock) -> arguments.addAll(List.of(sku, stock.toString())));
        return Optional.ofNullable((String) gate.run(
                REDUCE,
                home.shard(),
                List.of(home.shard().sales(), home.sale(), home.stock(), home.taken(), home.lent()),
                arguments));
    }

    /** Returns a sku of which the whole sale has too few free units. */
    private Optional<String> bringHome(List<String> skus) {
        var segments = new Segments(gate, sale);
        Map<String, ItemCount> whole = new HashMap<>();
        for (SaleKeys segment : segments.keys()) {
            segments.count(segment, skus).forEach((sku, part) -> whole.merge(sku, part, ItemCount::plus));
        }
        Map<String, long[]> needs = new HashMap<>();
        for (String sku : skus) {
            ItemCount count = requireNonNull(whole.get(sku));
            int stock = requireNonNull(stockBySku.get(sku));
            if (count.taken() > stock) {
                return Optional.of(sku);
            }
            long[] needed = new long[sale.segments()];
            needed[0] = count.stock() - stock;
            needs.put(sku, needed);
        }
        segments.supply(needs);
        return Optional.empty();
    }
}
