package io.flashsale.events;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** The value of a Kafka record. Constructors refuse what MySQL could not store, so a decoded event is a sound one. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = OrderPlaced.class, name = "order.placed"),
    @JsonSubTypes.Type(value = PaymentReported.class, name = "payment.reported"),
    @JsonSubTypes.Type(value = PaymentReturned.class, name = "payment.returned"),
    @JsonSubTypes.Type(value = CancelRequested.class, name = "cancel.requested"),
    @JsonSubTypes.Type(value = RefundRequested.class, name = "refund.requested"),
    @JsonSubTypes.Type(value = DeadlinePassed.class, name = "deadline.passed"),
    @JsonSubTypes.Type(value = OrderResult.class, name = "order.result"),
    @JsonSubTypes.Type(value = UnmatchedPayment.class, name = "payment.unmatched"),
    @JsonSubTypes.Type(value = SaleDefined.class, name = "sale.defined"),
    @JsonSubTypes.Type(value = ImageUploaded.class, name = "image.uploaded"),
    @JsonSubTypes.Type(value = DeadLetter.class, name = "dead.letter"),
    @JsonSubTypes.Type(value = RefusalsCounted.class, name = "refusals.counted"),
})
public interface Event {
    int SCHEMA_VERSION = 1;

    /** The key of this event's record. */
    String key();

    @JsonProperty
    default int schemaVersion() {
        return SCHEMA_VERSION;
    }

    /** No record has a component for the version, so Jackson hands it here, and one pass reads and checks. */
    @JsonProperty("schemaVersion")
    private void requireSchemaVersion(int version) {
        if (version != SCHEMA_VERSION) {
            throw new UnreadableEvent("unknown schemaVersion " + version);
        }
    }
}
