package io.flashsale.ingress.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.util.JSONObjectUtils;
import com.sun.net.httpserver.HttpServer;
import io.flashsale.ingress.http.Refusal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The tokens and outages that a real provider will not produce on request. */
class IdentitiesTest {
    private static final SigningKeys SIGNING_KEYS = new SigningKeys("s".repeat(32));

    private final AtomicInteger fetches = new AtomicInteger();
    private Instant now = Instant.now();
    private final Clock clock = new Clock() {
        @Override
        public Instant instant() {
            return now;
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    };
    private volatile ECKey published;
    private HttpServer provider;
    private String issuer;
    private IssuerKeys keys;
    private Identities identities;

    @BeforeEach
    void startWithAnIssuerAndNoSecret() throws Exception {
        published = newKey();
        provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        issuer = "http://localhost:" + provider.getAddress().getPort();
        provider.createContext("/", exchange -> {
            boolean forKeys = exchange.getRequestURI().getPath().equals("/keys");
            fetches.addAndGet(forKeys ? 1 : 0);
            String document = forKeys
                    ? new JWKSet(published).toString()
                    : JSONObjectUtils.toJSONString(Map.of("issuer", issuer, "jwks_uri", issuer + "/keys"));
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(document.getBytes(UTF_8));
            exchange.close();
        });
        provider.start();
        var settings = new OpenIdSettings(issuer, "shop", "api");
        keys = new IssuerKeys(settings, clock);
        identities = new Identities(
                new ShopperTokens("", settings, SIGNING_KEYS, clock),
                new OpenIdTokens(settings, keys, clock),
                settings);
        keys.refreshIfDue();
    }

    @AfterEach
    void stop() {
        provider.stop(0);
    }

    @Test
    void issuerAudienceAndExpiryAreChecked() throws Exception {
        assertThat(verdictOn(token(published, Map.of()))).isEqualTo("ann");
        assertThat(verdictOn(token(published, Map.of("aud", "api")))).isEqualTo("ann");
        assertThat(verdictOn(token(published, Map.of("aud", "")))).isEqualTo("unauthenticated");
        assertThat(verdictOn(token(published, Map.of("iss", issuer + "/other"))))
                .isEqualTo("unauthenticated");
        assertThat(verdictOn(token(published, Map.of("exp", now.getEpochSecond() - 60))))
                .isEqualTo("unauthenticated");
    }

    @Test
    void aTokenWithANewKeyIsAskedToRetryAndAFloodOfThemCostsOneFetch() throws Exception {
        published = newKey();
        String token = token(published, Map.of());
        String forged = token(newKey(), Map.of());
        assertThat(verdictOn(token)).isEqualTo("busy");

        now = now.plusSeconds(6);
        for (int i = 0; i < 100; i++) {
            keys.refreshIfDue();
            assertThat(verdictOn(forged)).isEqualTo("unauthenticated");
        }

        assertThat(verdictOn(token)).isEqualTo("ann");
        assertThat(fetches).hasValue(2);
    }

    @Test
    void aWithdrawnKeyStopsCountingAndTheLastKeysOutlastAnOutage() throws Exception {
        String withdrawn = token(published, Map.of());
        assertThat(verdictOn(withdrawn)).isEqualTo("ann");
        published = newKey();
        now = now.plusSeconds(301);
        keys.refreshIfDue();
        assertThat(verdictOn(withdrawn)).isEqualTo("unauthenticated");

        provider.stop(0);
        now = now.plusSeconds(301);
        keys.refreshIfDue();

        assertThat(verdictOn(token(published, Map.of()))).isEqualTo("ann");
    }

    @Test
    void aTokenThatWasGoodIsNoUseOnceItHasExpired() throws Exception {
        String token = token(published, Map.of());
        assertThat(verdictOn(token)).isEqualTo("ann");

        now = now.plusSeconds(3660);

        assertThat(verdictOn(token)).isEqualTo("unauthenticated");
    }

    @Test
    void thePracticeLeavesTheTrustedKeysAlone() {
        JWKSet trusted = keys.snapshot().keys();

        identities.practiceRound().run();

        assertThat(keys.snapshot().keys()).isSameAs(trusted);
        assertThat(fetches).hasValue(1);
    }

    @Test
    void thePublicKeyIsNoUseAsASharedSecret() throws Exception {
        var signer = new MACSigner(published.toECPublicKey().getEncoded());
        for (JWSAlgorithm algorithm : JWSAlgorithm.Family.HMAC_SHA) {
            assertThat(verdictOn(sign(algorithm, published.getKeyID(), signer, Map.of())))
                    .isEqualTo("unauthenticated");
        }
    }

    @Test
    void withNeitherIssuerNorSecretOrWithNoAudienceTheServiceDoesNotStart() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ShopperTokens("", new OpenIdSettings("", "", ""), SIGNING_KEYS, clock))
                .withMessageContaining("FLASHSALE_JWT_SECRET");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new OpenIdSettings(issuer, "", ""))
                .withMessageContaining("FLASHSALE_OIDC_CLIENT_ID");
    }

    private String verdictOn(String token) {
        try {
            return identities.verify("Bearer " + token).id();
        } catch (Refusal refusal) {
            return refusal.code();
        }
    }

    private String token(ECKey key, Map<String, Object> otherClaims) throws JOSEException {
        return sign(JWSAlgorithm.ES256, key.getKeyID(), new ECDSASigner(key), otherClaims);
    }

    private String sign(JWSAlgorithm algorithm, String keyId, JWSSigner signer, Map<String, Object> otherClaims)
            throws JOSEException {
        long second = now.getEpochSecond();
        Map<String, Object> claims =
                new HashMap<>(Map.of("sub", "ann", "iss", issuer, "aud", "shop", "iat", second, "exp", second + 3600));
        claims.putAll(otherClaims);
        var token = new JWSObject(new JWSHeader.Builder(algorithm).keyID(keyId).build(), new Payload(claims));
        token.sign(signer);
        return token.serialize();
    }

    private static ECKey newKey() throws JOSEException {
        return new ECKeyGenerator(Curve.P_256).keyIDFromThumbprint(true).generate();
    }
}
