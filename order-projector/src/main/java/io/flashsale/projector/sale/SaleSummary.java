package io.flashsale.projector.sale;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A line in the list of sales. */
record SaleSummary(
        String id,
        int version,
        String title,
        Instant startsAt,
        Instant endsAt,
        @Nullable String timeZone,
        String currency,
        boolean paused,
        boolean sandbox,
        int itemCount) {}
