package io.flashsale.stockguard.reservation;

/** What Redis decided about one purchase. The letters are those of {@code reserve.lua}. */
public enum Verdict {
    RESERVED,
    ALREADY_PLACED,
    /** No such sale, or no such order where that was the only question. */
    UNKNOWN,
    NOT_STARTED,
    ENDED,
    PAUSED,
    LIMIT_REACHED,
    /** Too few units are free, but enough are only held and may come back. */
    ALL_RESERVED,
    SOLD_OUT,
    OUTBOX_FULL,
    /** Nothing was taken: the shopper's segment is loading, or the free units are in others. */
    TRY_AGAIN,
    /** The shopper's segment did not answer, and may have taken the units. */
    UNANSWERED;

    static Verdict of(char letter) {
        return switch (letter) {
            case 'r' -> RESERVED;
            case 'e' -> ALREADY_PLACED;
            case 'u' -> UNKNOWN;
            case 'n' -> NOT_STARTED;
            case 'x' -> ENDED;
            case 'p' -> PAUSED;
            case 'l' -> LIMIT_REACHED;
            case 'a' -> ALL_RESERVED;
            case 's' -> SOLD_OUT;
            case 'b' -> OUTBOX_FULL;
            default -> throw new IllegalArgumentException("Unknown verdict " + letter);
        };
    }
}
