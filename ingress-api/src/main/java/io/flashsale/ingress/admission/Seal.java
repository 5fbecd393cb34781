package io.flashsale.ingress.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.ingress.identity.SigningKeys;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Signs short claims for one purpose, each bound to a holder that the token itself does not name. For any thread. */
final class Seal {
    private static final int SIGNATURE_BYTES = 18;

    @SuppressWarnings("ThreadLocalUsage") // There is one seal per purpose, for the life of the process.
    private final ThreadLocal<Mac> macs;

    Seal(SigningKeys keys, String purpose) {
        SecretKey key = keys.key(purpose);
        macs = ThreadLocal.withInitial(() -> SigningKeys.mac(key));
    }

    /** No part may hold a line break, which keeps them apart. */
    static String holder(String... parts) {
        return String.join("\n", parts);
    }

    static String text(byte[] digest, int bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(Arrays.copyOf(digest, bytes));
    }

    byte[] digest(String holder) {
        return macs.get().doFinal(holder.getBytes(UTF_8));
    }

    String sign(String claim, String holder) {
        return claim + '.' + text(digest(holder(holder, claim)), SIGNATURE_BYTES);
    }

    /** The claim of a token that was signed for this holder, else null. */
    @Nullable
    String open(@Nullable String token, String holder) {
        if (token == null) {
            return null;
        }
        String claim = token.substring(0, Math.max(0, token.lastIndexOf('.')));
        return MessageDigest.isEqual(sign(claim, holder).getBytes(UTF_8), token.getBytes(UTF_8)) ? claim : null;
    }
}
