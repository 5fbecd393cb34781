package io.flashsale.projector.ordersearch;

import static java.time.ZoneOffset.UTC;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;

import io.flashsale.events.Fields;
import io.flashsale.events.OrderIds;
import io.flashsale.projector.backoffice.Paging;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where an order stands in a list. The payment deadline stands in for the order's age, since expiry keeps it indexed
 * anyway, and an index on the time of purchase would slow every purchase.
 */
record OrderPlace(@Nullable LocalDateTime payBy, String id) {
    static final Comparator<OrderPlace> LATEST_FIRST = comparing(OrderPlace::payBy, nullsFirst(naturalOrder()))
            .thenComparing(OrderPlace::id)
            .reversed();

    private static final Pattern CURSOR = Pattern.compile("([0-9]{0,14})_(.*)");

    static OrderPlace parse(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        Fields.require(parts.matches() && OrderIds.isWellFormed(parts.group(2)), "after", Paging.NOT_A_CURSOR);
        String millis = parts.group(1);
        return new OrderPlace(
                millis.isEmpty() ? null : LocalDateTime.ofInstant(Instant.ofEpochMilli(Long.parseLong(millis)), UTC),
                parts.group(2));
    }

    String cursor() {
        return (payBy == null ? "" : payBy.toInstant(UTC).toEpochMilli()) + "_" + id;
    }

    /** The SQL for "further down the list than this", in a form that MySQL reads as ranges of an index. */
    String following() {
        return payBy == null
                ? " AND pay_by IS NULL AND id < :lastId"
                : " AND (pay_by < :lastPayBy OR (pay_by = :lastPayBy AND id < :lastId) OR pay_by IS NULL)";
    }
}
