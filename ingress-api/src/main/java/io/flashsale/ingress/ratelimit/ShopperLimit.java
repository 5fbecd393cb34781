package io.flashsale.ingress.ratelimit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.Identities;
import io.flashsale.ingress.identity.Shopper;
import io.github.bucket4j.Bandwidth;
import io.github.bucket4j.Bucket;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Lets in a shopper with a valid token, as long as they keep to their allowance on this instance. */
@Component
public final class ShopperLimit {
    private static final int MAX_BUCKETS = 50_000;

    private final Cache<String, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MAX_BUCKETS)
            .executor(Runnable::run)
            .build();
    private final Identities tokens;
    private final Bandwidth allowance;

    ShopperLimit(
            Identities tokens,
            @Value("${flashsale.shopper-burst:20}") int burst,
            @Value("${flashsale.shopper-rate:10}") int perSecond) {
        this.tokens = tokens;
        this.allowance = Allowance.of("FLASHSALE_SHOPPER", burst, perSecond);
    }

    public Shopper admit(@Nullable String authorization) {
        Shopper shopper = tokens.verify(authorization);
        Bucket bucket = buckets.get(
                shopper.id(), id -> Bucket.builder().addLimit(allowance).build());
        if (!bucket.tryConsume(1)) {
            throw Refusal.RATE_LIMITED;
        }
        return shopper;
    }
}
