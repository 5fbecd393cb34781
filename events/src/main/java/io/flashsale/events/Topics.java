package io.flashsale.events;

import java.time.Duration;
import java.util.List;

/** The Kafka topics, and what all their writers agree on. */
public final class Topics {
    /** What was asked for: every {@link OrderInput}. */
    public static final String ORDERS = "flashsale.orders";

    /** What was decided: {@link OrderResult}. */
    public static final String RESULTS = "flashsale.results";

    public static final String SALES = "flashsale.sales";
    public static final String IMAGES = "flashsale.images";
    public static final String UNMATCHED_PAYMENTS = "flashsale.unmatched-payments";
    public static final String DEAD_LETTERS = "flashsale.dead-letters";

    /** Demand that was turned away: {@link RefusalsCounted}. */
    public static final String REFUSALS = "flashsale.refusals";

    /** Takes what a {@link Practice} would have written to the live topics. Nobody reads it later. */
    public static final String PRACTICE = "flashsale-practice";

    /** The made-up orders that a projector decides in its practice. */
    public static final String PRACTICE_INPUTS = "flashsale-practice-inputs";

    /** The topics that grow with traffic, and that operators resize. */
    public static final List<String> PARTITIONED = List.of(ORDERS, RESULTS);

    public static final List<String> ALL =
            List.of(ORDERS, RESULTS, SALES, IMAGES, UNMATCHED_PAYMENTS, DEAD_LETTERS, REFUSALS);

    /** The consumer group that decides orders. */
    public static final String PROJECTOR_GROUP = "flashsale-projector";

    /** The consumer group that applies results to Redis. */
    public static final String STATUS_GROUP = "flashsale-status";

    /**
     * The ingress acknowledges an input only if Kafka had it this soon after it was taken. So after this long, the log
     * holds everything that anyone was promised: expiry and the rebuild of Redis both rest on that.
     */
    public static final Duration SEND_TIMEOUT = Duration.ofSeconds(3);

    /** Room for a sale with the most items and the longest titles, or for a picture. */
    public static final int MAX_SALE_BYTES = 16 << 20;

    private Topics() {}
}
