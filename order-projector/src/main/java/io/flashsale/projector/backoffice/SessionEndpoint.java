package io.flashsale.projector.backoffice;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** Tells the console whose token it holds, so that it offers only what that token may do. */
@RestController
final class SessionEndpoint {
    record Session(String role, @Nullable String shopUrl) {}

    private final BackOfficeTokens tokens;
    private final @Nullable String shopUrl;

    SessionEndpoint(BackOfficeTokens tokens, @Value("${flashsale.shop-url:}") String shopUrl) {
        this.tokens = tokens;
        this.shopUrl = shopUrl.isBlank() ? null : shopUrl.strip().replaceFirst("/+$", "");
    }

    @GetMapping(path = "/api/admin/session", produces = MediaType.APPLICATION_JSON_VALUE)
    Session session(@RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        return new Session(tokens.roleOf(authorization).orElseThrow().name().toLowerCase(Locale.ROOT), shopUrl);
    }
}
