package io.flashsale.stockguard.waitingroom;

import java.util.OptionalLong;

/**
 * Someone who asks for their place.
 *
 * @param id stands for the shopper; it is stored twice, so a short one saves memory
 * @param lot their place if they came before the start: unpredictable, always the same, and below 2 to the 48th
 * @param provenPlace the {@link Standing#place} that they were told before, which counts if Redis has lost it
 */
public record Arrival(String id, long lot, OptionalLong provenPlace) {}
