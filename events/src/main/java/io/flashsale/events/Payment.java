package io.flashsale.events;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;

/** Money that was reported for an order, and what became of it. */
public record Payment(String paymentId, long amountMinor, String currency, Instant receivedAt, State state) {
    public static final Comparator<Payment> BY_ARRIVAL =
            Comparator.comparing(Payment::receivedAt).thenComparing(Payment::paymentId);

    public enum State {
        APPLIED,
        REFUND_DUE,
        RETURNED;

        @JsonValue
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }

        public static State of(String code) {
            return valueOf(code.toUpperCase(Locale.ROOT));
        }
    }

    public static Payment of(PaymentReported report, State state) {
        return new Payment(report.paymentId(), report.amountMinor(), report.currency(), report.receivedAt(), state);
    }

    @JsonIgnore
    public boolean isRefundDue() {
        return state == State.REFUND_DUE;
    }

    public Payment with(State next) {
        return new Payment(paymentId, amountMinor, currency, receivedAt, next);
    }
}
