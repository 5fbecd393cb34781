package io.flashsale.events;

import java.time.Instant;

/** Every payment taken up to {@code asOf} has been decided, so a hold that was due by then may expire. */
public record DeadlinePassed(String orderId, Instant asOf) implements OrderInput {
    public DeadlinePassed {
        Fields.text("orderId", orderId, Limits.REFERENCE_CHARS);
        Fields.time("asOf", asOf);
    }
}
