package io.flashsale.ingress.catalog;

import io.flashsale.ingress.http.Refusal;

/** What a sale says alike to a purchase and at its door. */
@SuppressWarnings("StaticAssignmentOfThrowable")
public final class SaleRefusals {
    public static final Refusal NO_SUCH_SALE = new Refusal(404, "not_found", "There is no such sale.");
    public static final Refusal NO_GUESTS =
            new Refusal(401, "unauthenticated", "This sale does not take guests. Sign in.");
    public static final Refusal NOT_STARTED = new Refusal(409, "not_started", "The sale has not started.");
    public static final Refusal ENDED = new Refusal(409, "ended", "The sale has ended.");
    public static final Refusal PAUSED = new Refusal(409, "paused", "The sale is paused.");
    public static final Refusal SOLD_OUT = Refusal.soldOut("Sold out.", false);

    private SaleRefusals() {}
}
