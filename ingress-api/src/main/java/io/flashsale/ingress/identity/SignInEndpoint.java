package io.flashsale.ingress.identity;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells the shop's pages where to send shoppers to sign in. */
@RestController
final class SignInEndpoint {
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record SignIn(String issuer, String clientId) {}

    private final SignIn signIn;

    SignInEndpoint(OpenIdSettings settings) {
        signIn = new SignIn(settings.issuer(), settings.clientId());
    }

    @GetMapping("/api/sign-in")
    ResponseEntity<SignIn> describe() {
        return ResponseEntity.ok()
                .cacheControl(CacheControl.maxAge(Duration.ofMinutes(1)).cachePublic())
                .body(signIn);
    }
}
