package io.flashsale.ingress.ratelimit;

import io.flashsale.events.Limits;
import io.flashsale.ingress.http.Exchange;
import io.github.bucket4j.Bucket;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Sheds purchases once so many are unanswered that a further one would only wait. The limit follows the instance's real
 * speed, whatever that is at the moment. A spike is still queued, since refusing it costs nearly as much as serving it:
 * only a crowd that lasts uses up the allowance for that.
 */
@Component
public final class PurchasesInFlight {
    private static final int SPIKE_PER_PLACE = 8;
    private static final int MOST_PLACES = 100_000;

    private final AtomicInteger unanswered = new AtomicInteger();
    private final Runnable leave = unanswered::decrementAndGet;
    private final int places;
    private final Bucket spike;

    PurchasesInFlight(@Value("${flashsale.purchases-in-flight:" + Limits.PURCHASES_IN_FLIGHT + "}") int places) {
        if (places < 1 || places > MOST_PLACES) {
            throw new IllegalArgumentException(
                    "Set FLASHSALE_PURCHASES_IN_FLIGHT to a number from 1 to " + MOST_PLACES);
        }
        this.places = places;
        spike = Bucket.builder()
                .addLimit(Allowance.of("", SPIKE_PER_PLACE * places, places))
                .build();
        Metrics.gauge("flashsale.queue.size", Tags.of("queue", "purchases-in-flight"), unanswered);
    }

    /** Holds a place until the exchange is answered. Without one it returns false: an exception would cost too much. */
    public boolean admit(Exchange exchange) {
        if (unanswered.get() >= places && !spike.tryConsume(1)) {
            return false;
        }
        unanswered.incrementAndGet();
        exchange.whenAnswered(leave);
        return true;
    }
}
