package io.flashsale.projector.webhook;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One try at delivering a webhook.
 *
 * @param number counts from 1
 * @param claimedUntil when it counts as lost, and any projector may try again
 */
record Attempt(long position, String id, String body, int number, Instant claimedUntil) {
    private static final List<Duration> BACK_OFF = Stream.of(
                    "PT2S", "PT10S", "PT1M", "PT5M", "PT30M", "PT2H", "PT5H", "PT16H", "PT24H", "PT24H")
            .map(Duration::parse)
            .toList();

    record Result(Attempt attempt, boolean delivered, String outcome) {
        /** Null if there is to be no further attempt. */
        @Nullable
        Instant retryAt(Instant now) {
            return delivered || attempt.number() > BACK_OFF.size()
                    ? null
                    : now.plus(BACK_OFF.get(attempt.number() - 1));
        }
    }
}
