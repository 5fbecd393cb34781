package io.flashsale.ingress.identity;

import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.Limits;
import io.flashsale.ingress.http.Refusal;
import org.jspecify.annotations.Nullable;

/** Someone who showed a valid token. Ids are compared exactly: case, accents and spaces all count. */
public record Shopper(String id) {
    /** Starts every guest's id, and no id that a merchant's token may claim. */
    static final String GUEST_PREFIX = "~guest:";

    /** The subject of a token whose signature holds, or a refusal. */
    static Shopper claimed(@Nullable String subject, boolean guest) {
        try {
            var shopper = new Shopper(Fields.text("sub", subject, Limits.SHOPPER_CHARS));
            Fields.require(shopper.isGuest() == guest, "sub", "must not start with " + GUEST_PREFIX);
            return shopper;
        } catch (InvalidField e) {
            throw unproven("holds a token whose " + e.getMessage());
        }
    }

    static Refusal unproven(String problem) {
        return new Refusal(401, "unauthenticated", "Authorization " + problem + ".");
    }

    public boolean isGuest() {
        return id.startsWith(GUEST_PREFIX);
    }
}
