package io.flashsale.ingress.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The shop's own keys: one per purpose, so that nothing signed for one is valid for another. */
@Component
public final class SigningKeys {
    private static final String HMAC = "HmacSHA256";
    private static final int MIN_SECRET_BYTES = 32;

    private final SecretKey master;

    public SigningKeys(@Value("${flashsale.signing-secret}") String secret) {
        master = keyOf("FLASHSALE_SIGNING_SECRET", secret);
    }

    public SecretKey key(String purpose) {
        return new SecretKeySpec(mac(master).doFinal(purpose.getBytes(UTF_8)), HMAC);
    }

    /** A fresh instance, for one thread. */
    public static Mac mac(SecretKey key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(key);
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    static SecretKey keyOf(String setting, String secret) {
        byte[] bytes = secret.getBytes(UTF_8);
        if (bytes.length < MIN_SECRET_BYTES) {
            throw new IllegalArgumentException("Set " + setting + " to at least " + MIN_SECRET_BYTES + " random bytes");
        }
        return new SecretKeySpec(bytes, HMAC);
    }
}
