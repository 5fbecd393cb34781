package io.flashsale.ingress.identity;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.util.Base64URL;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SecretVerifierTest {
    private static final String SECRET = "s".repeat(64);

    @Test
    void itAcceptsWhatTheSecretSignedAndNothingElse() throws JOSEException {
        var verifier = new SecretVerifier(SigningKeys.keyOf("the secret", SECRET));
        var plain = new JWSHeader(JWSAlgorithm.HS256);
        var demanding = new JWSHeader.Builder(JWSAlgorithm.HS256)
                .customParam("unheard-of", 1)
                .criticalParams(Set.of("unheard-of"))
                .build();

        assertThat(signed(plain, "t".repeat(64)).verify(verifier)).isFalse();
        assertThat(signed(plain, SECRET).verify(verifier)).isTrue();
        assertThat(signed(new JWSHeader(JWSAlgorithm.HS512), SECRET).verify(verifier))
                .isTrue();
        assertThat(signed(demanding, SECRET).verify(verifier)).isFalse();
    }

    @Test
    void aSignatureThatIsNoBase64UrlIsWrong() throws JOSEException {
        var verifier = new SecretVerifier(SigningKeys.keyOf("the secret", SECRET));
        JWSObject token = signed(new JWSHeader(JWSAlgorithm.HS256), SECRET);

        assertThat(verifier.verify(
                        token.getHeader(), token.getSigningInput(), new Base64URL(token.getSignature() + "!")))
                .isFalse();
    }

    private static JWSObject signed(JWSHeader header, String secret) throws JOSEException {
        var token = new JWSObject(header, new Payload("{}"));
        token.sign(new MACSigner(secret));
        return token;
    }
}
