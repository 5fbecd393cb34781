package io.flashsale.projector.recovery;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.chore.Turns;
import io.flashsale.projector.log.Drain;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.Shard;
import io.flashsale.stockguard.catalog.WarmSales;
import io.flashsale.stockguard.fence.Fence;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps Redis true to MySQL: rebuilds shards that are fenced, and finishes any change to a sale that was cut short. */
@Component("redis")
final class GateKeeper implements HealthIndicator {
    private static final Logger LOG = LoggerFactory.getLogger(GateKeeper.class);
    private static final Duration DRAIN_PATIENCE = Duration.ofSeconds(30);

    /** A late checkpoint only makes a catch-up read more. */
    private static final int ROUNDS_PER_CHECKPOINT = 4;

    private final AtomicLong rounds = new AtomicLong();
    private final Chore chore = new Chore("Keeping Redis true to MySQL");
    private final Fence fence;
    private final WarmSales warm;
    private final SaleWarmer warmer;
    private final RestoreWatch restores;
    private final Drain drain;
    private final Turns turns;
    private final LogPositions positions;

    GateKeeper(Gate gate, SaleWarmer warmer, RestoreWatch restores, Drain drain, Turns turns, LogPositions positions) {
        this.fence = new Fence(gate);
        this.warm = new WarmSales(gate);
        this.warmer = warmer;
        this.restores = restores;
        this.drain = drain;
        this.turns = turns;
        this.positions = positions;
    }

    @Scheduled(fixedDelay = 500)
    void keep() {
        chore.attempt(() -> {
            restores.ensureWhole();
            if (rounds.getAndIncrement() % ROUNDS_PER_CHECKPOINT == 0) {
                restores.checkpoint();
            }
            if (!isSettled()) {
                turns.take("gate", this::mend);
            }
        });
    }

    private boolean isSettled() {
        try {
            return unsettledSales().isEmpty();
        } catch (GateUnavailable e) {
            if (e.isFenced()) {
                return false;
            }
            throw e;
        }
    }

    private void mend() {
        List<Shard> fenced = fence.fencedShards();
        if (!fenced.isEmpty()) {
            rebuild(fenced);
        }
        unsettledSales().forEach(warmer::warm);
    }

    private void rebuild(List<Shard> shards) {
        String epoch = UUID.randomUUID().toString();
        LOG.info("Loading {} shards of Redis from MySQL, as epoch {}", shards.size(), epoch);
        shards.forEach(shard -> fence.close(shard, epoch));
        if (!warmer.wanted().isEmpty()) {
            // An order of the old epoch can still be acknowledged this long after it was reserved.
            Pause.of(Topics.SEND_TIMEOUT);
            if (!drain.await(DRAIN_PATIENCE)) {
                throw GateUnavailable.fenced();
            }
        }
        // Asked again, since sales may have been made or restored during the wait.
        // A sale that is defined answers 503 until it is loaded; one that is not would answer 404.
        warmer.wanted().keySet().forEach(sale -> warmer.announce(sale, shards, epoch));
        shards.forEach(shard -> fence.open(shard, epoch));
    }

    /** Those that Redis lacks or has in another version, the most urgent first, and then those that it should forget. */
    private List<String> unsettledSales() {
        Map<String, Long> inRedis = new HashMap<>(warm.versions());
        List<String> unsettled = new ArrayList<>();
        warmer.wanted().forEach((sale, version) -> {
            if (!Long.valueOf(version).equals(inRedis.remove(sale))) {
                unsettled.add(sale);
            }
        });
        unsettled.addAll(inRedis.keySet());
        return unsettled;
    }

    @Override
    public Health health() {
        try {
            boolean loading = warm.versions().containsValue(0L);
            return (loading || !positions.isCompared() ? Health.down() : Health.up()).build();
        } catch (GateUnavailable e) {
            return Health.down()
                    .withDetail("reason", String.valueOf(e.getMessage()))
                    .build();
        }
    }
}
