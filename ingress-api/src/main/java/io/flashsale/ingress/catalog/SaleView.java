package io.flashsale.ingress.catalog;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.flashsale.events.Admission;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.catalog.ItemCount;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sale as anyone may see it. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record SaleView(
        String id,
        String title,
        Instant startsAt,
        Instant endsAt,
        String currency,
        int limitPerShopper,
        Duration paymentWindow,
        Admission admission,
        boolean allowGuests,
        boolean sandbox,
        boolean paused,
        @Nullable String image,
        List<Item> items) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Item(
            String sku,
            String title,
            long priceMinor,
            long stock,
            long available,
            long held,
            String availability,
            @Nullable String image) {
        static Item of(SaleDefined.Item item, ItemCount count) {
            String whenNoneFree = count.held() > 0 ? "all_reserved" : "sold_out";
            return new Item(
                    item.sku(),
                    item.title(),
                    item.priceMinor(),
                    count.stock(),
                    count.available(),
                    count.held(),
                    count.available() > 0 ? "available" : whenNoneFree,
                    item.image());
        }
    }

    static SaleView of(SaleDefined sale, Map<String, ItemCount> counts) {
        return new SaleView(
                sale.id(),
                sale.title(),
                sale.startsAt(),
                sale.endsAt(),
                sale.currency(),
                sale.limitPerShopper(),
                sale.paymentWindow(),
                sale.admission(),
                sale.allowGuests(),
                sale.sandbox(),
                sale.paused(),
                sale.image(),
                sale.items().stream()
                        .map(item -> Item.of(item, counts.getOrDefault(item.sku(), ItemCount.NONE)))
                        .toList());
    }
}
