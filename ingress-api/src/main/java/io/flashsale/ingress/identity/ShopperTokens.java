package io.flashsale.ingress.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSVerifier;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.Limits;
import io.flashsale.ingress.http.Refusal;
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
public final class ShopperTokens {
    private static final String BEARER = "Bearer ";
    private static final String GUEST_KEY_ID = "flashsale-guest";
    private static final Duration GUEST_LIFETIME = Duration.ofDays(30);

    private final JWSVerifier merchantVerifier;
    private final JWSVerifier guestVerifier;
    private final MACSigner guestSigner;
    private final Clock clock;

    ShopperTokens(@Value("${flashsale.jwt-secret}") String secret, SigningKeys keys, Clock clock) throws JOSEException {
        SecretKey guestKey = keys.key("guest tokens");
        this.merchantVerifier = new MACVerifier(SigningKeys.keyOf("FLASHSALE_JWT_SECRET", secret));
        this.guestVerifier = new MACVerifier(guestKey);
        this.guestSigner = new MACSigner(guestKey);
        this.clock = clock;
    }

    /** The shopper that an {@code Authorization} header proves, or a refusal. */
    public Shopper verify(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            throw refusal("must hold a bearer token");
        }
        try {
            SignedJWT token = SignedJWT.parse(authorization.substring(BEARER.length()));
            boolean guest = GUEST_KEY_ID.equals(token.getHeader().getKeyID());
            if (!token.verify(guest ? guestVerifier : merchantVerifier)) {
                throw refusal("holds a token with a wrong signature");
            }
            return shopperOf(token.getJWTClaimsSet(), guest);
        } catch (ParseException | JOSEException e) {
            throw refusal("holds no token that is signed with HS256");
        }
    }

    private Shopper shopperOf(JWTClaimsSet claims, boolean guest) {
        Date expiry = claims.getExpirationTime();
        Date notBefore = claims.getNotBeforeTime();
        long now = clock.millis();
        if (expiry == null || expiry.getTime() <= now || (notBefore != null && notBefore.getTime() > now)) {
            throw refusal("holds a token that has expired, is not valid yet, or has no exp");
        }
        try {
            var shopper = new Shopper(Fields.text("sub", claims.getSubject(), Limits.SHOPPER_CHARS));
            Fields.require(shopper.isGuest() == guest, "sub", "must not start with " + Shopper.GUEST_PREFIX);
            return shopper;
        } catch (InvalidField e) {
            throw refusal("holds a token whose " + e.getMessage());
        }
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

    private static Refusal refusal(String problem) {
        return new Refusal(401, "unauthenticated", "Authorization " + problem + ".");
    }
}
