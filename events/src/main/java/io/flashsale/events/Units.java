package io.flashsale.events;

/** Units of an item that are not available. Withdrawn ones were refunded and not put back on sale. */
public record Units(long held, long paid, long withdrawn) {
    public static final Units NONE = new Units(0, 0, 0);

    public static Units of(OrderStatus status, boolean withdrawn, long quantity) {
        return switch (status) {
            case QUEUED, AWAITING_PAYMENT -> new Units(quantity, 0, 0);
            case PAID -> new Units(0, quantity, 0);
            case REFUNDED -> withdrawn ? new Units(0, 0, quantity) : NONE;
            case CANCELLED, EXPIRED, REJECTED -> NONE;
        };
    }

    /** Units that nobody else can buy now. */
    public long taken() {
        return held + paid + withdrawn;
    }

    /** Units that will not come back by themselves. */
    public long sold() {
        return paid + withdrawn;
    }

    /** Units that count against the shopper's limit. */
    public long owned() {
        return held + paid;
    }

    public Units plus(Units other) {
        return new Units(held + other.held, paid + other.paid, withdrawn + other.withdrawn);
    }

    public Units minus(Units other) {
        return new Units(held - other.held, paid - other.paid, withdrawn - other.withdrawn);
    }
}
