package io.flashsale.ingress.identity;

/** Someone who showed a valid token. Ids are compared exactly: case, accents and spaces all count. */
public record Shopper(String id) {
    /** Starts every guest's id, and no id that a merchant's token may claim. */
    static final String GUEST_PREFIX = "~guest:";

    public boolean isGuest() {
        return id.startsWith(GUEST_PREFIX);
    }
}
