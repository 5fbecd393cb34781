package io.flashsale.cli.bench;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** As much of an OpenID provider as a shop needs to check tokens: its discovery document and its key, on loopback. */
final class PretendIssuer implements AutoCloseable {
    private static final String AUDIENCE = "bench";

    private final RSAKey key = new RSAKeyGenerator(2048).keyID("bench").generate();
    private final RSASSASigner signer = new RSASSASigner(key);
    private final HttpServer server =
            HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    private final String url = "http://127.0.0.1:" + server.getAddress().getPort();

    PretendIssuer() throws IOException, JOSEException {
        serve("/.well-known/openid-configuration", Map.of("issuer", url, "jwks_uri", url + "/keys"));
        serve("/keys", new JWKSet(key.toPublicJWK()).toJSONObject());
        server.start();
    }

    /** What makes a shop trust this issuer. */
    Map<String, String> settings() {
        return Map.of("FLASHSALE_OIDC_ISSUER", url, "FLASHSALE_OIDC_AUDIENCE", AUDIENCE);
    }

    String mint(String shopper) {
        var claims = new JWTClaimsSet.Builder()
                .issuer(url)
                .audience(AUDIENCE)
                .subject(shopper)
                .expirationTime(Date.from(Instant.now().plus(Duration.ofHours(2))));
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims.build());
        try {
            token.sign(signer);
        } catch (JOSEException e) {
            throw new IllegalStateException("Every JDK has RS256", e);
        }
        return token.serialize();
    }

    private void serve(String path, Object document) {
        byte[] json = JsonMapper.shared().writeValueAsBytes(document);
        server.createContext(path, exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, json.length);
                exchange.getResponseBody().write(json);
            }
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
