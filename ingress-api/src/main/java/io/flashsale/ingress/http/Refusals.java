package io.flashsale.ingress.http;

import io.flashsale.events.InvalidField;
import io.flashsale.stockguard.GateUnavailable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.ErrorResponse;

/** Maps whatever ended a request to what the caller is told. */
final class Refusals {
    private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);

    private Refusals() {}

    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof InvalidField invalid) {
            return Refusal.invalid(invalid);
        }
        if (failure instanceof GateUnavailable) {
            return Refusal.BUSY;
        }
        if (failure instanceof ErrorResponse response) {
            return Refusal.ofStatus(response.getStatusCode().value());
        }
        LOG.error("A request failed", failure);
        return Refusal.INTERNAL_ERROR;
    }
}
