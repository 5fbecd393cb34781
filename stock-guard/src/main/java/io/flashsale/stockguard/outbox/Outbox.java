package io.flashsale.stockguard.outbox;

import static java.util.stream.Collectors.groupingBy;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reservations that Kafka may not have yet. */
public final class Outbox {
    private static final Script CLEAR = Script.load(Outbox.class, "clear");
    private static final Script FIND_ABANDONED = Script.load(Outbox.class, "find_abandoned");

    private final Gate gate;

    public Outbox(Gate gate) {
        this.gate = gate;
    }

    public void clear(Collection<OutboxEntry> entries) {
        entries.stream().collect(groupingBy(OutboxEntry::shard)).forEach((shard, onShard) -> {
            List<String> arguments = new ArrayList<>();
            onShard.forEach(entry -> arguments.addAll(List.of(entry.epoch(), entry.id())));
            gate.run(CLEAR, shard, List.of(shard.outbox()), arguments);
        });
    }

    /** For each of these shards, its oldest entries of at least this age, each with its order ids. */
    public List<Map<OutboxEntry, List<String>>> olderThan(List<Shard> shards, Duration age) {
        Map<Shard, Object> replies = gate.readEach(
                FIND_ABANDONED,
                shards,
                shard -> List.of(shard.outbox()),
                List.of(Long.toString(age.toMillis()), Integer.toString(Gate.BATCH)));
        return replies.entrySet().stream()
                .map(reply -> entries(reply.getKey(), (List<?>) reply.getValue()))
                .toList();
    }

    private static Map<OutboxEntry, List<String>> entries(Shard shard, List<?> reply) {
        Map<OutboxEntry, List<String>> entries = new LinkedHashMap<>();
        for (Object found : reply.subList(1, reply.size())) {
            List<String> ids =
                    ((List<?>) found).stream().map(String.class::cast).toList();
            entries.put(new OutboxEntry(shard, (String) reply.getFirst(), ids.getFirst()), ids.subList(1, ids.size()));
        }
        return entries;
    }
}
