package io.flashsale.projector.sale;

import io.flashsale.events.Admission;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.Units;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sale as the back office shows it: its definition, and where each item's units are according to MySQL. */
record SaleView(
        String id,
        int version,
        String title,
        Instant startsAt,
        Instant endsAt,
        @Nullable String timeZone,
        String currency,
        int limitPerShopper,
        Duration paymentWindow,
        Admission admission,
        int admitPerSecond,
        int segments,
        boolean allowGuests,
        boolean sandbox,
        boolean paused,
        @Nullable String checkoutUrl,
        @Nullable String image,
        List<Item> items,
        Instant updatedAt) {

    record Item(
            String sku,
            String title,
            long priceMinor,
            @Nullable String image,
            int stock,
            long held,
            long paid,
            long withdrawn,
            long available) {
        private static Item of(SaleDefined.Item item, Units taken) {
            return new Item(
                    item.sku(),
                    item.title(),
                    item.priceMinor(),
                    item.image(),
                    item.stock(),
                    taken.held(),
                    taken.paid(),
                    taken.withdrawn(),
                    // The counts are read after the definition, so they may already include a restock's orders.
                    Math.max(0, item.stock() - taken.taken()));
        }
    }

    static SaleView of(SaleDefined sale, Map<String, Units> taken) {
        return new SaleView(
                sale.id(),
                sale.version(),
                sale.title(),
                sale.startsAt(),
                sale.endsAt(),
                sale.timeZone(),
                sale.currency(),
                sale.limitPerShopper(),
                sale.paymentWindow(),
                sale.admission(),
                sale.admitPerSecond(),
                sale.segments(),
                sale.allowGuests(),
                sale.sandbox(),
                sale.paused(),
                sale.checkoutUrl(),
                sale.image(),
                sale.items().stream()
                        .map(item -> Item.of(item, taken.getOrDefault(item.sku(), Units.NONE)))
                        .toList(),
                sale.updatedAt());
    }
}
