package io.flashsale.system.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Signs shoppers' tokens, as a merchant's site would. */
public record Tokens(String secret) {
    public String of(String shopper) {
        return sign(claims(shopper, Instant.now().plus(Duration.ofHours(1))));
    }

    public static Map<String, Object> claims(String shopper, Instant expiry) {
        return Map.of("sub", shopper, "exp", expiry.getEpochSecond());
    }

    public String sign(Map<String, Object> claims) {
        return Unchecked.get(() -> {
            JWSObject token = new JWSObject(new JWSHeader(JWSAlgorithm.HS256), new Payload(claims));
            token.sign(new MACSigner(secret.getBytes(UTF_8)));
            return token.serialize();
        });
    }
}
