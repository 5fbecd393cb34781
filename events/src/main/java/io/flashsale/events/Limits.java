package io.flashsale.events;

import java.time.Duration;

/** The bounds of every value that users choose. */
public final class Limits {
    public static final int SALE_ID_CHARS = 64;
    public static final int SKU_CHARS = 64;
    public static final int TITLE_CHARS = 200;
    public static final int SHOPPER_CHARS = 255;

    /** An idempotency key, a payment id, or an order id as a payment provider reports it. */
    public static final int REFERENCE_CHARS = 255;

    public static final int ITEMS = 10_000;
    public static final int STOCK = 1_000_000_000;
    public static final int UNITS_PER_SHOPPER = 1_000_000;
    public static final int ADMIT_PER_SECOND = 1_000_000;
    public static final long PRICE_MINOR = 1_000_000_000_000L;

    public static final int IMAGE_BYTES = 1 << 20;

    /** Redis holds the pictures of every sale that the shop answers for. */
    public static final int IMAGE_BYTES_PER_SALE = 16 << 20;

    /** The largest integer that JavaScript holds exactly. */
    public static final long AMOUNT_MINOR = (1L << 53) - 1;

    public static final Duration PAYMENT_WINDOW = Duration.ofDays(7);

    /** By default, the purchases that one ingress instance works on at once. */
    public static final int PURCHASES_IN_FLIGHT = 1024;

    private Limits() {}
}
