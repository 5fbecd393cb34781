package io.flashsale.system.harness;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.awaitility.core.ThrowingRunnable;

/** How long tests wait. The limit only ends a test that has failed, so it allows for a busy machine. */
public final class Patience {
    public static final Duration LIMIT = Duration.ofMinutes(2);

    private Patience() {}

    public static ConditionFactory await(String what) {
        return Awaitility.await(what)
                .atMost(LIMIT)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread();
    }

    /** Repeats the assertions until they hold. */
    public static void eventually(ThrowingRunnable assertions) {
        await("assertions").untilAsserted(assertions);
    }
}
