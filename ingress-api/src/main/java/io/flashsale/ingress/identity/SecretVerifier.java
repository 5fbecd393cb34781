package io.flashsale.ingress.identity;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACVerifier;
import com.nimbusds.jose.util.Base64URL;
import java.security.MessageDigest;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.SecretKey;

/** Keeps a keyed HMAC for each thread. Nimbus looks one up and keys it for each token. */
final class SecretVerifier extends MACVerifier {
    @SuppressWarnings("ThreadLocalUsage") // There is one verifier for each key, for the life of the process.
    private final ThreadLocal<Mac> macs;

    SecretVerifier(SecretKey key) throws JOSEException {
        super(key);
        macs = ThreadLocal.withInitial(() -> SigningKeys.mac(key));
    }

    @Override
    public boolean verify(JWSHeader header, byte[] signed, Base64URL signature) throws JOSEException {
        if (!JWSAlgorithm.HS256.equals(header.getAlgorithm()) || header.getCriticalParams() != null) {
            return super.verify(header, signed, signature);
        }
        try {
            // Nimbus decodes in constant time, which is slow, and needless for what the caller sent.
            return MessageDigest.isEqual(
                    macs.get().doFinal(signed), Base64.getUrlDecoder().decode(signature.toString()));
        } catch (IllegalArgumentException _) {
            return false;
        }
    }
}
