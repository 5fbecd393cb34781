package io.flashsale.ingress.purchase;

import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.identity.Shopper;

/** A well-formed request to buy, waiting for its answer. */
record Purchase(Exchange exchange, String sale, Shopper shopper, String idempotencyKey, Wish wish, long takenAtNanos) {}
