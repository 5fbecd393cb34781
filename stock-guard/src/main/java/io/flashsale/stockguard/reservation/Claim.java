package io.flashsale.stockguard.reservation;

import io.flashsale.events.SaleDefined;
import org.jspecify.annotations.Nullable;

/**
 * A shopper's wish for units.
 *
 * @param item null to take nothing, and only learn whether this order was placed before
 */
public record Claim(String orderId, String shopper, SaleDefined.@Nullable Item item, int quantity) {}
