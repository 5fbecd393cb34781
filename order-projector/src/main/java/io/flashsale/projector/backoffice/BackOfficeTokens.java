package io.flashsale.projector.backoffice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The two bearer tokens of the back office. */
@Component
final class BackOfficeTokens {
    enum Role {
        ADMIN,
        ANALYST
    }

    private static final String SCHEME = "Bearer ";

    private final byte[] admin;
    private final byte[] analyst;

    BackOfficeTokens(
            @Value("${flashsale.admin-token:}") String admin, @Value("${flashsale.analyst-token:}") String analyst) {
        if (admin.isBlank()) {
            throw new IllegalArgumentException(
                    "FLASHSALE_ADMIN_TOKEN is not set. Set it to a random value, such as `openssl rand -hex 32` prints.");
        }
        if (admin.strip().equals(analyst.strip())) {
            throw new IllegalArgumentException("FLASHSALE_ANALYST_TOKEN must differ from FLASHSALE_ADMIN_TOKEN.");
        }
        this.admin = admin.strip().getBytes(UTF_8);
        this.analyst = analyst.strip().getBytes(UTF_8);
    }

    Optional<Role> roleOf(@Nullable String authorization) {
        if (authorization == null || !authorization.regionMatches(true, 0, SCHEME, 0, SCHEME.length())) {
            return Optional.empty();
        }
        byte[] given = authorization.substring(SCHEME.length()).strip().getBytes(UTF_8);
        // The time of isEqual depends on the length of its first argument alone.
        if (MessageDigest.isEqual(given, admin)) {
            return Optional.of(Role.ADMIN);
        }
        boolean isAnalyst = analyst.length > 0 && MessageDigest.isEqual(given, analyst);
        return isAnalyst ? Optional.of(Role.ANALYST) : Optional.empty();
    }
}
