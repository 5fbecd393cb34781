package io.flashsale.system.workload;

/** A broken promise. */
public record Violation(Kind kind, String detail) {
    public enum Kind {
        OVERSOLD,
        LIMIT_EXCEEDED,
        /** An acknowledged order, payment or cancel that is not in the log or in MySQL. */
        LOST,
        /** Two orders for one key, or an order that no client was told of. */
        DUPLICATE,
        /** Units that are neither on sale nor any order's, or that are both. */
        STRANDED,
        WENT_BACKWARDS,
        /** The result topic or the shop says something else of an order than MySQL. */
        DISAGREEMENT,
        /** An answer that a well-behaved client should never get. */
        WRONG_ANSWER
    }
}
