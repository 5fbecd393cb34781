package io.flashsale.ingress.admission;

import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.identity.Shopper;

/** A well-formed request at a sale's door, waiting for its answer. */
record Visit(Exchange exchange, String sale, Shopper shopper, Errand errand, Solution solution, long takenAtNanos) {
    enum Errand {
        CHALLENGE,
        SIGHTLESS_CHALLENGE,
        PASS,
        PLACE
    }

    /** Whom passes and tickets are signed for. */
    String holder() {
        return Seal.holder(sale, shopper.id());
    }
}
