package io.flashsale.ingress.ratelimit;

import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.Identities;
import io.flashsale.ingress.identity.Shopper;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Lets in a shopper with a valid token, as long as they keep to their allowance on this instance. */
@Component
public final class ShopperLimit {
    /** Enough for as many scripts as would use up the instance even within their allowances. */
    private static final int BUCKET_GROUPS = 2048;

    private final Identities tokens;
    private final Buckets buckets;

    ShopperLimit(
            Identities tokens,
            @Value("${flashsale.shopper-burst:20}") int burst,
            @Value("${flashsale.shopper-rate:10}") int perSecond) {
        this.tokens = tokens;
        this.buckets = new Buckets(Allowance.of("FLASHSALE_SHOPPER", burst, perSecond), BUCKET_GROUPS);
    }

    public Shopper admit(@Nullable String authorization) {
        Shopper shopper = tokens.verify(authorization);
        if (!buckets.take(shopper.id())) {
            throw Refusal.RATE_LIMITED;
        }
        return shopper;
    }
}
