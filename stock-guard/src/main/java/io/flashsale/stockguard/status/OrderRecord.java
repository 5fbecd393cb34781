package io.flashsale.stockguard.status;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.Units;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An order as Redis keeps it: one string of fields that the unit separator divides, which no id may contain.
 *
 * <pre>
 * version, taken, sold, owned,              what the order holds
 * sku, quantity, total, currency, sale,     its terms
 * placedAt, shopper                         a queued order, of version 0, ends here
 * status, payBy, refundDue, reason
 * </pre>
 */
public record OrderRecord(
        OrderPlaced placed,
        OrderStatus status,
        int version,
        @Nullable Instant payBy,
        boolean refundDue,
        @Nullable String reason) {
    private static final String SEPARATOR = "\u001f";

    public static String terms(String sku, int quantity, long totalMinor, String currency, String sale) {
        return sku + SEPARATOR + quantity + SEPARATOR + totalMinor + SEPARATOR + currency + SEPARATOR + sale;
    }

    static String write(OrderResult order) {
        Units units = order.units();
        Instant payBy = order.payBy();
        return order.version()
                + SEPARATOR
                + units.taken()
                + SEPARATOR
                + units.sold()
                + SEPARATOR
                + units.owned()
                + SEPARATOR
                + terms(order.sku(), order.quantity(), order.totalMinor(), order.currency(), order.sale())
                + SEPARATOR
                + order.placedAt().toEpochMilli()
                + SEPARATOR
                + order.shopper()
                + SEPARATOR
                + order.status().code()
                + SEPARATOR
                + (payBy == null ? 0 : payBy.toEpochMilli())
                + SEPARATOR
                + (order.refundDue() ? 1 : 0)
                + SEPARATOR
                + (order.reason() == null ? "" : order.reason());
    }

    public static OrderRecord read(String id, String record) {
        String[] field = record.split(SEPARATOR, -1);
        var placed = new OrderPlaced(
                id,
                field[8],
                field[4],
                field[10],
                Integer.parseInt(field[5]),
                Long.parseLong(field[6]),
                field[7],
                Instant.ofEpochMilli(Long.parseLong(field[9])));
        int version = Integer.parseInt(field[0]);
        if (version == 0) {
            return new OrderRecord(placed, OrderStatus.QUEUED, 0, null, false, null);
        }
        long payBy = Long.parseLong(field[12]);
        return new OrderRecord(
                placed,
                OrderStatus.of(field[11]),
                version,
                payBy == 0 ? null : Instant.ofEpochMilli(payBy),
                field[13].equals("1"),
                field[14].isEmpty() ? null : field[14]);
    }

    public String id() {
        return placed.orderId();
    }

    public boolean isQueued() {
        return status == OrderStatus.QUEUED;
    }
}
