package io.flashsale.stockguard.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts sales into Redis and takes them out. The caller holds the sale's row lock, which orders the versions. */
public final class Warmup {
    private static final Script DEFINE = Script.load(Warmup.class, "define");
    private static final Script FINISH = Script.load(Warmup.class, "finish");
    private static final Script FORGET = Script.load(Warmup.class, "forget");

    private final Gate gate;

    public Warmup(Gate gate) {
        this.gate = gate;
    }

    /** Sets the sale's terms in a segment. Returns false if its orders have yet to be loaded and {@link #finish}ed. */
    public boolean define(String epoch, SaleDefined sale, SaleKeys keys) {
        boolean home = keys.equals(SaleKeys.ofSale(sale.id()));
        List<String> arguments = new ArrayList<>(List.of(
                epoch,
                sale.id(),
                Integer.toString(sale.version()),
                Long.toString(sale.startsAt().toEpochMilli()),
                Long.toString(sale.endsAt().toEpochMilli()),
                sale.paused() ? "1" : "0",
                Integer.toString(sale.limitPerShopper()),
                home ? new String(EventCodec.encode(sale), UTF_8) : ""));
        if (home) {
            sale.items().forEach(item -> arguments.addAll(List.of(item.sku(), Integer.toString(item.stock()))));
        }
        Object loaded =
                gate.run(DEFINE, keys.shard(), List.of(keys.shard().sales(), keys.sale(), keys.stock()), arguments);
        return Long.valueOf(1).equals(loaded);
    }

    public void finish(String epoch, String sale, SaleKeys keys) {
        gate.run(FINISH, keys.shard(), List.of(keys.shard().sales(), keys.sale()), List.of(epoch, sale));
    }

    /** Lowers stock for all these skus, or for none: then it returns one of which too many are taken. */
    public Optional<String> reduce(SaleDefined sale, Map<String, Integer> stockBySku) {
        return new Reduction(gate, sale, stockBySku).run();
    }

    /** Takes the sale out of every shard, since no definition may be left to say how many segments it had. */
    public void forget(String sale) {
        for (Shard shard : Shard.ALL) {
            List<String> keys = new ArrayList<>(List.of(shard.sales(), shard.deals()));
            keys.addAll(new SaleKeys(shard, OrderIds.saleTag(sale)).all());
            gate.run(FORGET, shard, keys, List.of(sale));
        }
    }
}
