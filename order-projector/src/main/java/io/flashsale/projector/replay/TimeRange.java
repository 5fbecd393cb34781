package io.flashsale.projector.replay;

import io.flashsale.events.Fields;
import io.flashsale.projector.sale.SaleFields;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** From one time, included, to another, not included. Either end may be open. */
public record TimeRange(@Nullable Instant from, @Nullable Instant to) {
    public static final TimeRange ALWAYS = new TimeRange(null, null);

    /**
     * Reads what a user typed, where empty is open and a date alone is its midnight in UTC.
     *
     * @param prefix what stands before "from" and "to" in the names that the user knows
     */
    public static TimeRange parse(String prefix, String from, String to) {
        Instant start = time(prefix + "from", from);
        Instant end = time(prefix + "to", to);
        Fields.require(
                start == null || end == null || end.isAfter(start), prefix + "to", "must be after " + prefix + "from");
        return new TimeRange(start, end);
    }

    public boolean contains(Instant time) {
        return (from == null || !time.isBefore(from)) && (to == null || time.isBefore(to));
    }

    private static @Nullable Instant time(String field, String text) {
        return text.isEmpty() ? null : SaleFields.time(field, text.replaceFirst("^[0-9-]{10}$", "$0T00:00Z"));
    }
}
