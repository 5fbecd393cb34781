package io.flashsale.ingress.ratelimit;

import io.flashsale.ingress.http.Refusal;
import io.github.bucket4j.Bucket;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Caps the new work that this instance takes on. It comes after the other limits, so that one script cannot use it up,
 * and leaves out polls, cancels and payments, which finish work that was taken on already.
 */
@Component
public final class InstanceLimit {
    private final Bucket bucket;

    InstanceLimit(
            @Value("${flashsale.instance-burst:${flashsale.instance-rate:250000}}") int burst,
            @Value("${flashsale.instance-rate:250000}") int perSecond) {
        bucket = Bucket.builder()
                .addLimit(Allowance.of("FLASHSALE_INSTANCE", burst, perSecond))
                .build();
    }

    public void admit() {
        if (!bucket.tryConsume(1)) {
            throw Refusal.BUSY;
        }
    }
}
