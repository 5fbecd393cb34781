package io.flashsale.events;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * Where an order stands. It only ever moves to the right.
 *
 * <pre>
 * queued ──► awaiting_payment ──► paid ──► refunded
 *    │              ├──► cancelled
 *    └► rejected    └──► expired
 * </pre>
 */
public enum OrderStatus {
    QUEUED,
    AWAITING_PAYMENT,
    PAID,
    REFUNDED,
    CANCELLED,
    EXPIRED,
    REJECTED;

    private static final OrderStatus[] ALL = values();

    private final String code = name().toLowerCase(Locale.ROOT);

    @JsonValue
    public String code() {
        return code;
    }

    public static OrderStatus of(String code) {
        for (OrderStatus status : ALL) {
            if (status.code.equals(code)) {
                return status;
            }
        }
        throw new InvalidField("status", "is not an order status");
    }
}
