package io.flashsale.stockguard.fence;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps shoppers out of a shard whose data cannot be trusted. A shard is trusted only during the reign of the primary that
 * opened it, which every script checks: a flush, a restart, a failover and a fail-back all fence it at once, with nobody
 * watching.
 */
public final class Fence {
    private static final Script INSPECT = Script.load(Fence.class, "inspect");
    private static final Script CLOSE = Script.load(Fence.class, "close");
    private static final Script FIND_KEYS = Script.load(Fence.class, "find_keys");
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
        Map<Shard, Object> epochs = gate.readEach(INSPECT, Shard.ALL, _ -> List.of(), List.of());
        return Shard.ALL.stream().filter(shard -> !epochs.containsKey(shard)).toList();
    }

    /** Starts an epoch, which must never have been used, with the shard closed and empty. */
    public void close(Shard shard, String epoch) {
        gate.run(CLOSE, shard, List.of(), List.of(epoch));
        String cursor = "0";
        do {
            List<?> page = gate.list(FIND_KEYS, shard, List.of(), List.of(epoch, cursor, shard.key("*")));
            List<String> stale = ((List<?>) page.get(1))
                    .stream()
                            .map(String.class::cast)
                            .filter(key -> !key.equals(shard.gate()))
                            .toList();
            gate.run(WIPE, shard, stale, List.of(epoch));
            cursor = (String) page.getFirst();
        } while (!cursor.equals("0"));
    }

    public void open(Shard shard, String epoch) {
        gate.run(OPEN, shard, List.of(), List.of(epoch));
    }
}
