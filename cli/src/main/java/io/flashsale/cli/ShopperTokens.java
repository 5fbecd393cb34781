package io.flashsale.cli;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.KeyLengthException;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Date;

/** Mints shoppers' tokens as a merchant's login would. Safe for many threads. */
public final class ShopperTokens {
    private static final JWSHeader HEADER = new JWSHeader(JWSAlgorithm.HS256);

    private final JWSSigner signer;

    public ShopperTokens(Settings settings) {
        try {
            signer = new MACSigner(settings.require(Setting.JWT_SECRET).getBytes(StandardCharsets.UTF_8));
        } catch (KeyLengthException e) {
            throw new Failure("FLASHSALE_JWT_SECRET is too short for HS256", "Use 32 bytes or more", e);
        }
    }

    public String mint(String shopper, Instant expiresAt) {
        var claims = new JWTClaimsSet.Builder().subject(shopper).expirationTime(Date.from(expiresAt));
        var token = new SignedJWT(HEADER, claims.build());
        try {
            token.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException("Every JDK has HS256", e);
        }
        return token.serialize();
    }
}
