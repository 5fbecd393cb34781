package io.flashsale.ingress.purchase;

import io.flashsale.events.InvalidField;
import io.flashsale.ingress.catalog.SaleRefusals;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.reservation.Verdict;

/** The ways in which a purchase is turned down. */
@SuppressWarnings("StaticAssignmentOfThrowable")
final class PurchaseRefusals {
    static final Refusal NO_SUCH_SKU = Refusal.invalid(new InvalidField("sku", "is not an item of this sale"));
    static final Refusal PASS_REQUIRED =
            new Refusal(403, "pass_required", "This sale needs a Sale-Pass that was given to this shopper.");
    static final Refusal PASS_RAN_OUT = new Refusal(403, "pass_required", "The Sale-Pass has run out. Get a new one.");
    static final Refusal KEY_REUSED =
            new Refusal(422, "idempotency_key_reused", "Idempotency-Key was used before with another sku or quantity.");

    private static final Refusal LIMIT_REACHED =
            new Refusal(409, "limit_reached", "This would be more than one shopper may buy.");
    private static final Refusal ALL_RESERVED = Refusal.soldOut("All units are reserved. Some may come back.", true);

    private PurchaseRefusals() {}

    static Refusal of(Verdict verdict) {
        return switch (verdict) {
            case NOT_STARTED -> SaleRefusals.NOT_STARTED;
            case ENDED -> SaleRefusals.ENDED;
            case PAUSED -> SaleRefusals.PAUSED;
            case LIMIT_REACHED -> LIMIT_REACHED;
            case ALL_RESERVED -> ALL_RESERVED;
            case SOLD_OUT -> SaleRefusals.SOLD_OUT;
            case OUTBOX_FULL, TRY_AGAIN -> Refusal.BUSY;
            case UNANSWERED -> Refusal.OUTCOME_UNKNOWN;
            case UNKNOWN -> SaleRefusals.NO_SUCH_SALE;
            case RESERVED, ALREADY_PLACED -> throw new IllegalArgumentException(verdict + " is no refusal");
        };
    }
}
