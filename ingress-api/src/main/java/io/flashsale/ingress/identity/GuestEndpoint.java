package io.flashsale.ingress.identity;

import org.springframework.http.CacheControl;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class GuestEndpoint {
    record Guest(String token) {}

    private final ShopperTokens tokens;

    GuestEndpoint(ShopperTokens tokens) {
        this.tokens = tokens;
    }

    @PostMapping("/api/guests")
    ResponseEntity<Guest> create() {
        return ResponseEntity.ok().cacheControl(CacheControl.noStore()).body(new Guest(tokens.issueGuest()));
    }
}
