package io.flashsale.projector.order;

import java.time.Duration;

/** What the rules need to know of a sale. */
public record SaleTerms(int limitPerShopper, Duration paymentWindow) {}
