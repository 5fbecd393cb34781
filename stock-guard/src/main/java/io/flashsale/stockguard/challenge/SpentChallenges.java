package io.flashsale.stockguard.challenge;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Remembers which challenges were tried. That memory ends with the epoch, so a challenge must be bound to one. */
public final class SpentChallenges {
    private static final Script SPEND = Script.load(SpentChallenges.class, "spend");
    private static final int MAX_PER_SALE = 2_000_000;

    private final Gate gate;
    private final Duration memory;

    public SpentChallenges(Gate gate, Duration memory) {
        this.gate = gate;
        this.memory = memory;
    }

    /** Whether each was unspent until now; nothing, with none spent, if too many are remembered already. */
    public Optional<List<Boolean>> spend(SaleKeys keys, String epoch, List<String> ids) {
        List<String> arguments =
                new ArrayList<>(List.of(epoch, Long.toString(memory.toMillis()), Integer.toString(MAX_PER_SALE)));
        arguments.addAll(ids);
        List<?> reply = gate.list(SPEND, keys.shard(), List.of(keys.spentChallenges()), arguments);
        return reply.size() == ids.size()
                ? Optional.of(reply.stream().map(Long.valueOf(1)::equals).toList())
                : Optional.empty();
    }
}
