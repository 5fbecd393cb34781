package io.flashsale.projector.replay;

import org.jspecify.annotations.Nullable;

/**
 * Which results a replay gives.
 *
 * @param sale null for every sale
 * @param range of the time at which a version was made
 * @param latest whether to keep, of an order's versions in the range, only the highest
 */
public record Selection(@Nullable String sale, TimeRange range, boolean latest) {}
