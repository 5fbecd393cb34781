package io.flashsale.projector.deadletter;

import com.fasterxml.jackson.annotation.JsonValue;
import io.flashsale.events.DeadLetter;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A dead letter as the API gives it. Its id is its place in the dead-letter topic. */
record Letter(
        String id,
        State state,
        String topic,
        int partition,
        long offset,
        String reason,
        Instant parkedAt,
        @Nullable String valueBase64,
        boolean truncated) {

    enum State {
        PARKED,
        REDRIVEN,
        DISMISSED;

        @JsonValue
        String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Letter of(Place place, DeadLetter letter, State state) {
        return new Letter(
                place.id(),
                state,
                letter.topic(),
                letter.partition(),
                letter.offset(),
                letter.reason(),
                letter.parkedAt(),
                letter.valueBase64(),
                letter.truncated());
    }
}
