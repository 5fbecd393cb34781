package io.flashsale.ingress.breaker;

import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.fence.Fence;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Whether Redis answers, and whether it may be trusted. */
@Component("redis")
public final class RedisHealth implements HealthIndicator {
    private final Breaker breaker = new Breaker("Redis");
    private final Fence fence;
    private volatile boolean open;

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

    @Scheduled(fixedDelay = 500)
    void probe() {
        if (breaker.permitsProbe()) {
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
        return (open && isReachable() ? Health.up() : Health.down()).build();
    }
}
