package io.flashsale.projector.health;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How one part is doing. */
record Finding(Status status, String detail) {
    enum Status {
        @JsonProperty("up")
        UP,
        @JsonProperty("degraded")
        DEGRADED,
        @JsonProperty("down")
        DOWN
    }

    static final Finding ANSWERS = new Finding(Status.UP, "answers");
    static final Finding SILENT = new Finding(Status.DOWN, "does not answer");
}
