package io.flashsale.ingress.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.Date;
import java.util.UUID;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Checks the merchant's tokens, and issues and checks those of guests. */
@Component
public final class ShopperTokens {
    private static final String BEARER = "Bearer ";
    private static final String GUEST_KEY_ID = "flashsale-guest";
    private static final Duration GUEST_LIFETIME = Duration.ofDays(30);
    private static final Duration PRACTICE_LIFETIME = Duration.ofMinutes(10);

    private final SecretKey merchantKey;
    private final SecretKey guestKey;
    private final JWSVerifier merchantVerifier;
    private final JWSVerifier guestVerifier;
    private final Clock clock;

    ShopperTokens(
            @Value("${flashsale.jwt-secret:}") String secret, OpenIdSettings openId, SigningKeys keys, Clock clock)
            throws JOSEException {
        this.merchantKey = merchantKey(secret, openId);
        this.guestKey = keys.key("guest tokens");
        this.merchantVerifier = new SecretVerifier(merchantKey);
        this.guestVerifier = new SecretVerifier(guestKey);
        this.clock = clock;
    }

    /** With an issuer and no secret, a key that nobody knows. */
    private static SecretKey merchantKey(String secret, OpenIdSettings openId) {
        boolean unused = secret.isEmpty() && openId.isSet();
        return SigningKeys.keyOf(
                "FLASHSALE_JWT_SECRET", unused ? UUID.randomUUID().toString() : secret);
    }

    /** The shopper that an {@code Authorization} header proves, or a refusal. */
    Shopper verify(@Nullable String authorization) {
        SignedClaims token;
        try {
            token = SignedClaims.verify(
                    bearerOf(authorization), header -> isGuest(header) ? guestVerifier : merchantVerifier);
        } catch (ParseException | JOSEException e) {
            throw Shopper.unproven("holds no token that is signed with HS256");
        }
        if (token == null) {
            throw Shopper.unproven("holds a token with a wrong signature");
        }
        if (!token.claims().holdAt(clock.millis())) {
            throw Shopper.unproven("holds a token that has expired, is not valid yet, or has no exp");
        }
        return Shopper.claimed(token.claims().sub(), isGuest(token.header()));
    }

    private static boolean isGuest(JWSHeader header) {
        return GUEST_KEY_ID.equals(header.getKeyID());
    }

    String issueGuest() {
        return issue(Shopper.GUEST_PREFIX, GUEST_KEY_ID, guestKey, GUEST_LIFETIME);
    }

    /** A token like the merchant's, for a shopper who does not exist. It must not leave this process. */
    public String issueForPractice() {
        return issue("practice-", null, merchantKey, PRACTICE_LIFETIME);
    }

    private String issue(String prefix, @Nullable String keyId, SecretKey key, Duration lifetime) {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.HS256).keyID(keyId).build(),
                new JWTClaimsSet.Builder()
                        .subject(prefix + UUID.randomUUID())
                        .expirationTime(Date.from(clock.instant().plus(lifetime)))
                        .build());
        try {
            token.sign(new MACSigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    static String bearerOf(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Shopper.unproven("must hold a bearer token");
        }
        return authorization.substring(BEARER.length());
    }
}
