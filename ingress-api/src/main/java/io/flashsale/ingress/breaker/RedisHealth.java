package io.flashsale.ingress.breaker;

import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.fence.Fence;
import java.time.Duration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Whether Redis answers, and whether it may be trusted. */
@Component("redis")
public final class RedisHealth implements HealthIndicator {
    /** A probe asks every shard. While all is well, shoppers' requests notice a fault sooner anyway. */
    private static final Duration REST_WHILE_WELL = Duration.ofSeconds(1);

    private final Breaker breaker = new Breaker("Redis");
    private final Fence fence;
    private volatile boolean open;
    private volatile long probedAtNanos;

    RedisHealth(Gate gate) {
        fence = new Fence(gate);
    }

    public boolean isReachable() {
        return breaker.isClosed();
    }

    /** Refuses at once while Redis is away, sparing the caller the time-out. */
    public void require() {
        if (!isReachable()) {
            throw Refusal.BUSY;
        }
    }

    public void report(GateUnavailable failure) {
        if (!failure.isFenced()) {
            breaker.failed(failure);
        }
    }

    @Scheduled(fixedDelay = 250)
    void probe() {
        boolean resting = isWell() && System.nanoTime() - probedAtNanos < REST_WHILE_WELL.toNanos();
        if (!resting && breaker.permitsProbe()) {
            probedAtNanos = System.nanoTime();
            try {
                open = fence.fencedShards().isEmpty();
                breaker.succeeded();
            } catch (GateUnavailable e) {
                open = false;
                breaker.failed(e);
            }
        }
    }

    @Override
    public Health health() {
        return (isWell() ? Health.up() : Health.down()).build();
    }

    private boolean isWell() {
        return open && isReachable();
    }
}
