package io.flashsale.ingress.admission;

import io.flashsale.events.Fields;
import org.jspecify.annotations.Nullable;

/** The body of a request for a pass. */
record Solution(
        @Nullable String altcha,
        @Nullable String challenge,
        @Nullable Integer answer) {
    static final Solution NONE = new Solution(null, null, null);

    Solution {
        if (challenge != null) {
            Fields.present("answer", answer);
            Fields.require(altcha == null, "altcha", "must not be sent together with challenge");
        }
    }
}
