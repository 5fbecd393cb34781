package io.flashsale.ingress.breaker;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A circuit breaker around one server. Only a background probe tests a server that is away, so no shopper ever waits on
 * a trial call.
 */
public final class Breaker {
    private static final Logger LOG = LoggerFactory.getLogger(Breaker.class);
    private static final CircuitBreakerConfig TWO_FAILURES_IN_A_ROW = CircuitBreakerConfig.custom()
            .slidingWindow(2, 2, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
            .failureRateThreshold(100)
            .waitDurationInOpenState(Duration.ofMillis(100))
            .permittedNumberOfCallsInHalfOpenState(1)
            .build();

    private final CircuitBreaker circuit;

    public Breaker(String server) {
        circuit = CircuitBreaker.of(server, TWO_FAILURES_IN_A_ROW);
        Metrics.gauge(
                "flashsale.breaker.open",
                Tags.of("server", server.toLowerCase(Locale.ROOT)),
                circuit,
                watched -> watched.getState() == CircuitBreaker.State.CLOSED ? 0 : 1);
        circuit.getEventPublisher().onStateTransition(event -> {
            switch (event.getStateTransition()) {
                case CLOSED_TO_OPEN -> LOG.warn("{} is away: refusing requests that need it", server);
                case HALF_OPEN_TO_CLOSED -> LOG.info("{} is back", server);
                default -> {}
            }
        });
    }

    public boolean isClosed() {
        return circuit.getState() == CircuitBreaker.State.CLOSED;
    }

    public void succeeded() {
        circuit.onSuccess(0, TimeUnit.NANOSECONDS);
    }

    public void failed(Throwable cause) {
        circuit.onError(0, TimeUnit.NANOSECONDS, cause);
    }

    /** Whether a probe is due. The caller must then report how it went. */
    public boolean permitsProbe() {
        return circuit.tryAcquirePermission();
    }
}
