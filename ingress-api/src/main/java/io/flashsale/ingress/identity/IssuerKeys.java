package io.flashsale.ingress.identity;

import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.nimbusds.jose.util.ResourceRetriever;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The issuer's public keys. They are fetched in the background, so no request waits, and kept while it is away. */
@Component
final class IssuerKeys {
    private static final Logger LOG = LoggerFactory.getLogger(IssuerKeys.class);
    private static final Duration MAX_AGE = Duration.ofMinutes(5);
    private static final Duration MIN_PAUSE = Duration.ofSeconds(5);
    private static final int TIMEOUT_MILLIS = 3000;
    private static final int MAX_DOCUMENT_BYTES = 512 * 1024;

    record Snapshot(JWKSet keys, Instant askedAt) {}

    private final ResourceRetriever web =
            new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MAX_DOCUMENT_BYTES);
    private final OpenIdSettings settings;
    private final Clock clock;
    private volatile Snapshot snapshot = new Snapshot(new JWKSet(), Instant.EPOCH);
    private volatile boolean missedKey;
    private volatile Instant triedAt = Instant.EPOCH;

    IssuerKeys(OpenIdSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    /** Keys that are never fetched. */
    static IssuerKeys fixed(OpenIdSettings settings, Clock clock, JWKSet keys) {
        var fixed = new IssuerKeys(settings, clock);
        fixed.snapshot = new Snapshot(keys, clock.instant());
        return fixed;
    }

    Snapshot snapshot() {
        return snapshot;
    }

    /** Brings the next fetch forward. However often it is called, the issuer is asked once in five seconds at most. */
    void reportUnknownKey() {
        missedKey = true;
    }

    @Scheduled(fixedDelay = 250)
    void refreshIfDue() {
        Instant now = clock.instant();
        boolean wanted = missedKey || now.isAfter(snapshot.askedAt().plus(MAX_AGE));
        if (!settings.isSet() || !wanted || now.isBefore(triedAt.plus(MIN_PAUSE))) {
            return;
        }
        triedAt = now;
        missedKey = false;
        try {
            JWKSet fetched = fetch();
            snapshot = new Snapshot(fetched.equals(snapshot.keys()) ? snapshot.keys() : fetched, now);
        } catch (IOException | ParseException | IllegalArgumentException e) {
            LOG.warn("Cannot get the keys of FLASHSALE_OIDC_ISSUER {}: {}", settings.issuer(), e.toString());
        }
    }

    private JWKSet fetch() throws IOException, ParseException {
        String discovery = settings.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration";
        Map<String, Object> provider = JSONObjectUtils.parse(read(URI.create(discovery)));
        if (!settings.issuer().equals(provider.get("issuer"))) {
            throw new IOException(
                    "it calls itself " + provider.get("issuer") + ", and the setting must be exactly that");
        }
        URI keys = JSONObjectUtils.getURI(provider, "jwks_uri");
        if (keys == null || !("https".equals(keys.getScheme()) || discovery.startsWith(keys.getScheme() + ":"))) {
            throw new IOException("its jwks_uri is missing or is not HTTPS");
        }
        return JWKSet.parse(read(keys)).toPublicJWKSet();
    }

    private String read(URI document) throws IOException {
        return web.retrieveResource(document.toURL()).getContent();
    }
}
