package io.flashsale.stockguard.waitingroom;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import java.util.Objects;

/** What one waiting room takes of Redis. */
public record RoomMemory(Gate gate, SaleKeys keys) {
    private static final int SAMPLES = 10_000;

    public long people() {
        return gate.call(redis -> redis.hlen(keys.people()));
    }

    /** Redis's own estimate, for the worst case: those who have left the line are counted as if still in it. */
    public long bytesWithEveryoneInLine() {
        long inLine = gate.call(redis -> redis.zcard(keys.line()));
        return bytesOf(keys.people()) + bytesOf(keys.line()) * people() / Math.max(1, inLine);
    }

    /** Forgets everyone's place. */
    public void free() {
        gate.call(redis -> redis.unlink(keys.room(), keys.people(), keys.line(), keys.turns()));
    }

    private long bytesOf(String key) {
        return gate.call(redis -> Objects.requireNonNullElse(redis.memoryUsage(key, SAMPLES), 0L));
    }
}
