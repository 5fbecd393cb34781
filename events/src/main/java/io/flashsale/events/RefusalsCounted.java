package io.flashsale.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Purchases that one ingress turned away. Several records may share a sale, sku, reason and second: readers add them up.
 *
 * @param sku null where the request was refused before its item was known, or named no item of the sale
 * @param reason the {@code code} of the problem that the shoppers got
 * @param second the start of the second in which they were refused
 * @param count requests, not shoppers or units
 */
public record RefusalsCounted(String sale, @Nullable String sku, String reason, Instant second, long count)
        implements Event {
    public RefusalsCounted {
        Fields.saleId("sale", sale);
        if (sku != null) {
            Fields.text("sku", sku, Limits.SKU_CHARS);
        }
        Fields.text("reason", reason, Limits.REFERENCE_CHARS);
        Fields.time("second", second);
        Fields.range("count", count, 1, Integer.MAX_VALUE);
    }

    @Override
    public String key() {
        return sale;
    }
}
