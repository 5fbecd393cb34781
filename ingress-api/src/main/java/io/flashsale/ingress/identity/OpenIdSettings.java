package io.flashsale.ingress.identity;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The merchant's OpenID provider. A value that is not set is empty.
 *
 * @param clientId the shop's pages as the provider knows them, and so the audience of their ID tokens
 * @param audience a further audience to accept, such as that of access tokens from the merchant's own app
 */
@ConfigurationProperties("flashsale.oidc")
record OpenIdSettings(
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String audience) {
    OpenIdSettings {
        issuer = issuer.strip();
        clientId = clientId.strip();
        audience = audience.strip();
        if (!issuer.isEmpty() && !issuer.matches("https?://[^\\s?#]+")) {
            throw new IllegalArgumentException("Set FLASHSALE_OIDC_ISSUER to a URL, such as https://login.example.com");
        }
        if (issuer.isEmpty() != (clientId.isEmpty() && audience.isEmpty())) {
            throw new IllegalArgumentException(
                    "Set FLASHSALE_OIDC_ISSUER together with FLASHSALE_OIDC_CLIENT_ID or FLASHSALE_OIDC_AUDIENCE");
        }
    }

    boolean isSet() {
        return !issuer.isEmpty();
    }
}
