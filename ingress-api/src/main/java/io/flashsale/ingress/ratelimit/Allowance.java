package io.flashsale.ingress.ratelimit;

import io.github.bucket4j.Bandwidth;
import java.time.Duration;

/** Turns a pair of settings into a limit. */
final class Allowance {
    private Allowance() {}

    /** {@code whose} is the settings' common start, such as {@code FLASHSALE_GUEST}. */
    static Bandwidth of(String whose, int burst, int perSecond) {
        if (burst < 1 || perSecond < 1 || perSecond > 1_000_000_000) {
            throw new IllegalArgumentException("Set " + whose + "_RATE and " + whose + "_BURST to 1 or more");
        }
        return Bandwidth.builder()
                .capacity(burst)
                .refillGreedy(perSecond, Duration.ofSeconds(1))
                .build();
    }
}
