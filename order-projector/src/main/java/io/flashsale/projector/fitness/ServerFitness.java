package io.flashsale.projector.fitness;

import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.Brokers;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.fitness.RedisFitness;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Checks each server's settings once, when it first answers, and ends the service if they would break a promise. */
@Component("serverSettings")
final class ServerFitness implements HealthIndicator {
    /** EX_CONFIG, by which a supervisor can tell that a restart will not help. */
    private static final int BAD_CONFIGURATION = 78;

    private record Check(Chore chore, Supplier<Optional<String>> objection) {}

    private final List<Check> pending = new CopyOnWriteArrayList<>();

    ServerFitness(Gate gate, Brokers brokers) {
        pending.add(new Check(new Chore("Checking Redis's settings"), new RedisFitness(gate)::objection));
        pending.add(new Check(new Chore("Checking the topics' settings"), new KafkaFitness(brokers)::objection));
    }

    @Scheduled(fixedDelay = 250)
    void check() {
        pending.removeIf(
                check -> check.chore().attempt(() -> check.objection().get().ifPresent(ServerFitness::refuse)));
    }

    /** Stopping abruptly is safe at any time. Holding the log's stream leaves the reason as the last line. */
    private static void refuse(String objection) {
        synchronized (System.out) {
            System.err.println("Error: " + objection);
            Runtime.getRuntime().halt(BAD_CONFIGURATION);
        }
    }

    @Override
    public Health health() {
        return (pending.isEmpty() ? Health.up() : Health.down()).build();
    }
}
