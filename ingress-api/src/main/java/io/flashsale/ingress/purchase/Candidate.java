package io.flashsale.ingress.purchase;

import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.reservation.Claim;
import org.jspecify.annotations.Nullable;

/** A purchase on its way to Redis. With an obstacle it can still be the retry of an order, but not a new one. */
record Candidate(Purchase purchase, Claim claim, @Nullable Refusal obstacle) {}
