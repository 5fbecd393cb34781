package io.flashsale.ingress.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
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
@SuppressWarnings("JavaUtilDate") // Nimbus speaks in dates.
final class ShopperTokens {
    private static final String BEARER = "Bearer ";
    private static final String GUEST_KEY_ID = "flashsale-guest";
    private static final Duration GUEST_LIFETIME = Duration.ofDays(30);

    private final JWSVerifier merchantVerifier;
    private final JWSVerifier guestVerifier;
    private final MACSigner guestSigner;
    private final Clock clock;

    ShopperTokens(
            @Value("${flashsale.jwt-secret:}") String secret, OpenIdSettings openId, SigningKeys keys, Clock clock)
            throws JOSEException {
        SecretKey guestKey = keys.key("guest tokens");
        this.merchantVerifier = new MACVerifier(merchantKey(secret, openId));
        this.guestVerifier = new MACVerifier(guestKey);
        this.guestSigner = new MACSigner(guestKey);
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
        try {
            SignedJWT token = SignedJWT.parse(bearerOf(authorization));
            boolean guest = GUEST_KEY_ID.equals(token.getHeader().getKeyID());
            if (!token.verify(guest ? guestVerifier : merchantVerifier)) {
                throw Shopper.unproven("holds a token with a wrong signature");
            }
            return shopperOf(token.getJWTClaimsSet(), guest);
        } catch (ParseException | JOSEException e) {
            throw Shopper.unproven("holds no token that is signed with HS256");
        }
    }

    private Shopper shopperOf(JWTClaimsSet claims, boolean guest) {
        Date expiry = claims.getExpirationTime();
        Date notBefore = claims.getNotBeforeTime();
        long now = clock.millis();
        if (expiry == null || expiry.getTime() <= now || (notBefore != null && notBefore.getTime() > now)) {
            throw Shopper.unproven("holds a token that has expired, is not valid yet, or has no exp");
        }
        return Shopper.claimed(claims.getSubject(), guest);
    }

    String issueGuest() throws JOSEException {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.HS256).keyID(GUEST_KEY_ID).build(),
                new JWTClaimsSet.Builder()
                        .subject(Shopper.GUEST_PREFIX + UUID.randomUUID())
                        .expirationTime(Date.from(clock.instant().plus(GUEST_LIFETIME)))
                        .build());
        token.sign(guestSigner);
        return token.serialize();
    }

    static String bearerOf(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw Shopper.unproven("must hold a bearer token");
        }
        return authorization.substring(BEARER.length());
    }
}
