package io.flashsale.projector.report;

import io.flashsale.events.OrderStatus;
import io.flashsale.events.RefusalsCounted;
import java.util.Arrays;

/** What some orders and refusals add up to: those of a sale, of an item, or of a stretch of time. */
@SuppressWarnings("EnumOrdinal") // The indexes never leave this class.
final class Sums {
    private static final int STATUSES = OrderStatus.values().length;

    private final long[] orders = new long[STATUSES];
    private final long[] units = new long[STATUSES];
    private final long[] totalMinor = new long[STATUSES];
    private long refused;
    private long unmetDemand;

    void add(OrderGroup group) {
        add(group.status().ordinal(), group.orders(), group.units(), group.totalMinor());
    }

    void add(RefusalsCounted refusals) {
        refused += refusals.count();
        if (refusals.reason().equals("sold_out")) {
            unmetDemand += refusals.count();
        }
    }

    Sums add(Sums other) {
        for (int status = 0; status < STATUSES; status++) {
            add(status, other.orders[status], other.units[status], other.totalMinor[status]);
        }
        refused += other.refused;
        unmetDemand += other.unmetDemand;
        return this;
    }

    private void add(int status, long moreOrders, long moreUnits, long moreMinor) {
        orders[status] += moreOrders;
        units[status] += moreUnits;
        totalMinor[status] = Math.addExact(totalMinor[status], moreMinor);
    }

    long orders(OrderStatus status) {
        return orders[status.ordinal()];
    }

    long units(OrderStatus status) {
        return units[status.ordinal()];
    }

    long totalMinor(OrderStatus status) {
        return totalMinor[status.ordinal()];
    }

    long unmetDemand() {
        return unmetDemand;
    }

    Report.Funnel funnel() {
        long placed = Arrays.stream(orders).sum();
        long rejected = orders(OrderStatus.REJECTED);
        long refunded = orders(OrderStatus.REFUNDED);
        return new Report.Funnel(
                placed + refused,
                refused,
                placed,
                rejected,
                placed - rejected,
                orders(OrderStatus.AWAITING_PAYMENT),
                orders(OrderStatus.CANCELLED),
                orders(OrderStatus.EXPIRED),
                orders(OrderStatus.PAID) + refunded,
                refunded);
    }
}
