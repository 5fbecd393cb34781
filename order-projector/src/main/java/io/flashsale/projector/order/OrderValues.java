package io.flashsale.projector.order;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.CachedTimes;
import io.flashsale.events.OrderResult;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes orders as the rows of an INSERT, in the order of {@link OrderRows#COLUMNS}. Binding 17 parameters a row cost
 * the driver more than all the rest of an order's decision. No text is quoted unless its alphabet was checked when the
 * event was made; all other text goes as hex, in which nothing can be mistaken for SQL.
 */
final class OrderValues {
    private static final HexFormat HEX = HexFormat.of();

    private OrderValues() {}

    static void append(StringBuilder sql, OrderResult order) {
        sql.append("('").append(order.id()).append("','").append(order.sale()).append("',");
        text(sql, order.sku()).append(',');
        text(sql, order.shopper()).append(',');
        sql.append(order.quantity()).append(',').append(order.totalMinor());
        sql.append(",'")
                .append(order.currency())
                .append("','")
                .append(order.status().code())
                .append("',");
        sql.append(order.version()).append(',');
        time(sql, order.payBy()).append(',');
        sql.append(order.refundDue() ? 1 : 0)
                .append(',')
                .append(order.sequence())
                .append(',');
        text(sql, order.reason()).append(',');
        sql.append(order.withdrawn() ? 1 : 0).append(',');
        time(sql, order.placedAt()).append(',');
        time(sql, order.decidedAt()).append(',');
        time(sql, order.updatedAt()).append(')');
    }

    private static StringBuilder text(StringBuilder sql, @Nullable String text) {
        return text == null
                ? sql.append("NULL")
                : HEX.formatHex(sql.append("x'"), text.getBytes(UTF_8)).append('\'');
    }

    private static StringBuilder time(StringBuilder sql, @Nullable Instant time) {
        if (time == null) {
            return sql.append("NULL");
        }
        // MySQL reads ISO 8601, but for the closing Z.
        sql.append('\'').append(CachedTimes.format(time)).setCharAt(sql.length() - 1, '\'');
        return sql;
    }
}
