package io.flashsale.ingress.breaker;

import io.flashsale.events.Topics;
import io.flashsale.ingress.http.Refusal;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Whether Kafka answers, and has the orders topic. */
@Component("kafka")
public final class KafkaHealth implements HealthIndicator, AutoCloseable {
    private static final int PROBE_TIMEOUT_MS = 2000;

    private final Breaker breaker = new Breaker("Kafka");
    private final Admin admin;
    private volatile boolean answered;

    KafkaHealth(KafkaAdmin settings) {
        admin = Admin.create(settings.getConfigurationProperties());
    }

    public boolean isReachable() {
        return breaker.isClosed();
    }

    /** Refuses at once while Kafka is away, before any unit is taken. */
    public void require() {
        if (!isReachable()) {
            throw Refusal.BUSY;
        }
    }

    public void report(Throwable failure) {
        breaker.failed(failure);
    }

    @Scheduled(fixedDelay = 500)
    void probe() throws InterruptedException {
        if (breaker.permitsProbe()) {
            try {
                admin.describeTopics(List.of(Topics.ORDERS), new DescribeTopicsOptions().timeoutMs(PROBE_TIMEOUT_MS))
                        .allTopicNames()
                        .get();
                answered = true;
                breaker.succeeded();
            } catch (ExecutionException e) {
                answered = false;
                breaker.failed(e);
            }
        }
    }

    @Override
    public Health health() {
        return (answered && isReachable() ? Health.up() : Health.down()).build();
    }

    @Override
    public void close() {
        admin.close();
    }
}
