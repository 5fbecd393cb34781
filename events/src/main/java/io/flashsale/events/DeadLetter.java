package io.flashsale.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record of the orders topic that could not be decided.
 *
 * @param valueBase64 the record's value, cut short where {@code truncated}
 */
public record DeadLetter(
        String topic,
        int partition,
        long offset,
        String reason,
        Instant parkedAt,
        @Nullable String valueBase64,
        boolean truncated)
        implements Event {
    @Override
    public String key() {
        return topic + "-" + partition + "@" + offset;
    }
}
