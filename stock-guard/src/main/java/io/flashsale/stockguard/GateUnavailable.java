package io.flashsale.stockguard;

import org.jspecify.annotations.Nullable;

/** Redis is away, or is being loaded from MySQL. Trying again later is always safe. */
public final class GateUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean fenced;

    private GateUnavailable(String message, boolean fenced, @Nullable Throwable cause) {
        super(message, cause, false, false);
        this.fenced = fenced;
    }

    public static GateUnavailable fenced() {
        return new GateUnavailable("Redis is being loaded from MySQL", true, null);
    }

    static GateUnavailable away(RuntimeException cause) {
        return new GateUnavailable("Redis did not answer: " + cause.getMessage(), false, cause);
    }

    /** True if Redis answered and did nothing. Otherwise the script may have run, or may still run. */
    public boolean isFenced() {
        return fenced;
    }
}
