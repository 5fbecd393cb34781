package io.flashsale.events;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * The made-up sale on which a starting service runs its hot path, so that the JVM has compiled it before the first real
 * shopper comes. No merchant can create a sale with such an id, and nothing of it is counted or kept.
 */
public final class Practice {
    public static final String IN_STOCK = "in-stock";
    public static final String SOLD_OUT = "sold-out";

    static final char MARK = '~';

    private static final int PRICE_MINOR = 12_900;

    /** Leaves the processor to the compiler. */
    private static final Duration REST = Duration.ofMillis(30);

    private Practice() {}

    public static boolean isPractice(String saleId) {
        return saleId.indexOf(MARK) == 0;
    }

    /** A running sale under an id that nobody can guess. */
    public static SaleDefined sale() {
        Instant now = Instant.ofEpochMilli(System.currentTimeMillis());
        return new SaleDefined(
                MARK + UUID.randomUUID().toString(),
                1,
                "Practice",
                now.minus(Duration.ofHours(1)),
                now.plus(Duration.ofHours(1)),
                null,
                "EUR",
                Limits.ITEMS,
                Duration.ofHours(1),
                Admission.OPEN,
                1,
                1,
                false,
                true,
                false,
                null,
                null,
                List.of(
                        new SaleDefined.Item(IN_STOCK, IN_STOCK, PRICE_MINOR, Limits.STOCK, null),
                        new SaleDefined.Item(SOLD_OUT, SOLD_OUT, PRICE_MINOR, 0, null)),
                now);
    }

    /** Repeats a short round until the compiler has settled, the time is up, or the round returns false. */
    public static void repeat(Duration atMost, BooleanSupplier round) {
        var compiler = ManagementFactory.getCompilationMXBean();
        var watch = new CompilerWatch();
        long start = System.nanoTime();
        Duration elapsed = Duration.ZERO;
        while (elapsed.compareTo(atMost) < 0
                && !watch.hasSettled(elapsed, compiler.getTotalCompilationTime())
                && round.getAsBoolean()) {
            LockSupport.parkNanos(REST.toNanos());
            elapsed = Duration.ofNanos(System.nanoTime() - start);
        }
    }
}
