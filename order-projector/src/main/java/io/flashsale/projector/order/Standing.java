package io.flashsale.projector.order;

/** A shopper's record in one sale: how many orders they have placed, and how many units those hold or paid for. */
public record Standing(int orders, long owned) {
    public static final Standing NEWCOMER = new Standing(0, 0);

    Standing with(int sequence, long moreOwned) {
        return new Standing(Math.max(orders, sequence + 1), owned + moreOwned);
    }
}
