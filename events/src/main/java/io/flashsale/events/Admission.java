package io.flashsale.events;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What a shopper must pass before buying. */
public enum Admission {
    @JsonProperty("open")
    OPEN,
    @JsonProperty("proof-of-work")
    PROOF_OF_WORK,
    @JsonProperty("arithmetic")
    ARITHMETIC,
    @JsonProperty("waiting-room")
    WAITING_ROOM
}
