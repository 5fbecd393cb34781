package io.flashsale.stockguard.warmup;

import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Shard;
import io.flashsale.stockguard.fence.Fence;

/** A practice sale in Redis. It has a shard to itself, which no catalogue lists and no sweeper reads. */
public final class PracticeStock implements AutoCloseable {
    private static final String EPOCH = "practice";

    private final Fence fence;

    public PracticeStock(Gate gate, SaleDefined sale) {
        fence = new Fence(gate);
        var warmup = new Warmup(gate);
        SaleKeys keys = SaleKeys.ofSale(sale.id());
        // Instances that start together share the shard, and the first to finish ends the others' practice.
        if (fence.openEpoch(Shard.PRACTICE).isEmpty()) {
            fence.close(Shard.PRACTICE, EPOCH);
            fence.open(Shard.PRACTICE, EPOCH);
        }
        warmup.define(EPOCH, sale, keys);
        warmup.finish(EPOCH, sale.id(), keys);
    }

    @Override
    public void close() {
        fence.close(Shard.PRACTICE, EPOCH);
    }
}
