package io.flashsale.ingress.purchase;

import io.flashsale.events.InvalidField;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.reservation.Verdict;

/** The ways in which a purchase is turned down. */
@SuppressWarnings("StaticAssignmentOfThrowable")
final class PurchaseRefusals {
    static final Refusal NO_SUCH_SALE = new Refusal(404, "not_found", "There is no such sale.");
    static final Refusal NO_SUCH_SKU = Refusal.invalid(new InvalidField("sku", "is not an item of this sale"));
    static final Refusal NO_GUESTS = new Refusal(401, "unauthenticated", "This sale does not take guests. Sign in.");
    static final Refusal PASS_REQUIRED = new Refusal(403, "pass_required", "This sale needs a Sale-Pass.");
    static final Refusal KEY_REUSED =
            new Refusal(422, "idempotency_key_reused", "Idempotency-Key was used before with another sku or quantity.");

    private static final Refusal NOT_STARTED = new Refusal(409, "not_started", "The sale has not started.");
    private static final Refusal ENDED = new Refusal(409, "ended", "The sale has ended.");
    private static final Refusal PAUSED = new Refusal(409, "paused", "The sale is paused.");
    private static final Refusal LIMIT_REACHED =
            new Refusal(409, "limit_reached", "This would be more than one shopper may buy.");
    private static final Refusal ALL_RESERVED = Refusal.soldOut("All units are reserved. Some may come back.", true);
    private static final Refusal SOLD_OUT = Refusal.soldOut("Sold out.", false);

    private PurchaseRefusals() {}

    static Refusal of(Verdict verdict) {
        return switch (verdict) {
            case NOT_STARTED -> NOT_STARTED;
            case ENDED -> ENDED;
            case PAUSED -> PAUSED;
            case LIMIT_REACHED -> LIMIT_REACHED;
            case ALL_RESERVED -> ALL_RESERVED;
            case SOLD_OUT -> SOLD_OUT;
            case OUTBOX_FULL, TRY_AGAIN -> Refusal.BUSY;
            case UNANSWERED -> Refusal.OUTCOME_UNKNOWN;
            case UNKNOWN -> NO_SUCH_SALE;
            case RESERVED, ALREADY_PLACED -> throw new IllegalArgumentException(verdict + " is no refusal");
        };
    }
}
