package io.flashsale.ingress.identity;

import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds the shopper behind a request, by whichever kind of token it holds. */
@Component
public final class Identities {
    private static final int HS256_SIGNATURE_CHARS = 43;

    private final ShopperTokens sharedSecret;
    private final @Nullable OpenIdTokens openId;

    Identities(ShopperTokens sharedSecret, OpenIdTokens openId, OpenIdSettings settings) {
        this.sharedSecret = sharedSecret;
        this.openId = settings.isSet() ? openId : null;
    }

    /** The shopper that an {@code Authorization} header proves, or a refusal. */
    public Shopper verify(@Nullable String authorization) {
        // Every public-key signature is longer, which spares parsing twice. Each side checks the algorithm itself.
        if (openId != null
                && authorization != null
                && authorization.length() - authorization.lastIndexOf('.') - 1 > HS256_SIGNATURE_CHARS) {
            return openId.verify(ShopperTokens.bearerOf(authorization));
        }
        return sharedSecret.verify(authorization);
    }

    /** A round of practice for the tokens that no practice purchase can carry. */
    public Runnable practiceRound() {
        return openId == null ? () -> {} : new OpenIdPractice();
    }
}
