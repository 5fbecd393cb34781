package io.flashsale.stockguard.fence;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.util.List;
import java.util.Optional;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

/**
 * Keeps shoppers out of a shard whose data cannot be trusted. A shard is trusted only in the server process that opened
 * it, which every script checks: a flush, a restart and a failover all fence it at once, with nobody watching.
 */
public final class Fence {
    private static final Script INSPECT = Script.load(Fence.class, "inspect");
    private static final Script CLOSE = Script.load(Fence.class, "close");
    private static final Script WIPE = Script.load(Fence.class, "wipe");
    private static final Script OPEN = Script.load(Fence.class, "open");

    private final Gate gate;

    public Fence(Gate gate) {
        this.gate = gate;
    }

    /** The shard's epoch, if it is open. */
    public Optional<String> openEpoch(Shard shard) {
        return Optional.ofNullable((String) gate.run(INSPECT, shard, List.of(), List.of()));
    }

    public List<Shard> fencedShards() {
        return Shard.ALL.stream().filter(shard -> openEpoch(shard).isEmpty()).toList();
    }

    /** Starts an epoch, which must never have been used, with the shard closed and empty. */
    public void close(Shard shard, String epoch) {
        gate.run(CLOSE, shard, List.of(), List.of(epoch));
        ScanParams ofShard = new ScanParams().match(shard.key("*")).count(Gate.BATCH);
        String cursor = ScanParams.SCAN_POINTER_START;
        do {
            String from = cursor;
            ScanResult<String> page = gate.call(redis -> redis.scan(from, ofShard));
            List<String> stale = page.getResult().stream()
                    .filter(key -> !key.equals(shard.gate()))
                    .toList();
            gate.run(WIPE, shard, stale, List.of(epoch));
            cursor = page.getCursor();
        } while (!cursor.equals(ScanParams.SCAN_POINTER_START));
    }

    public void open(Shard shard, String epoch) {
        gate.run(OPEN, shard, List.of(), List.of(epoch));
    }
}
