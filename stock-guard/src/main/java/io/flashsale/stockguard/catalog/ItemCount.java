package io.flashsale.stockguard.catalog;

/** An item's units as Redis counts them. Taken ones are held, paid or withdrawn; sold ones are paid or withdrawn. */
public record ItemCount(long stock, long taken, long sold) {
    public static final ItemCount NONE = new ItemCount(0, 0, 0);

    public ItemCount plus(ItemCount other) {
        return new ItemCount(stock + other.stock, taken + other.taken, sold + other.sold);
    }

    public long available() {
        return Math.max(0, stock - taken);
    }

    public long held() {
        return taken - sold;
    }
}
