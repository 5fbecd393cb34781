package io.flashsale.events;

import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One version of a whole sale. Readers keep the highest version.
 *
 * @param timeZone the IANA zone in which the merchant thinks of this sale; for display only
 * @param checkoutUrl a template of the merchant's payment page
 * @param admitPerSecond how fast the waiting room lets people in
 * @param segments over how many shards of Redis the stock and the shoppers are spread
 * @param image the path or URL of a picture
 */
public record SaleDefined(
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
        Instant updatedAt)
        implements Event {

    public record Item(
            String sku,
            String title,
            long priceMinor,
            int stock,
            @Nullable String image) {
        public Item {
            Fields.text("sku", sku, Limits.SKU_CHARS);
            Fields.text("title", title, Limits.TITLE_CHARS);
            Fields.range("priceMinor", priceMinor, 0, Limits.PRICE_MINOR);
            Fields.range("stock", stock, 0, Limits.STOCK);
        }
    }

    public SaleDefined {
        Fields.saleId("id", id);
        Fields.text("title", title, Limits.TITLE_CHARS);
        Fields.time("startsAt", startsAt);
        Fields.time("endsAt", endsAt);
        Fields.require(endsAt.isAfter(startsAt), "endsAt", "must be after startsAt");
        Fields.currency("currency", currency);
        Fields.range("limitPerShopper", limitPerShopper, 1, Limits.UNITS_PER_SHOPPER);
        Fields.present("paymentWindow", paymentWindow);
        Fields.require(
                paymentWindow.toSeconds() >= 1 && paymentWindow.compareTo(Limits.PAYMENT_WINDOW) <= 0,
                "paymentWindow",
                "must be from 1 second to " + Limits.PAYMENT_WINDOW.toDays() + " days");
        Fields.present("admission", admission);
        Fields.range("admitPerSecond", admitPerSecond, 1, Limits.ADMIT_PER_SECOND);
        Fields.range("segments", segments, 1, OrderIds.SHARDS);
        Fields.present("items", items);
        Fields.require(
                !items.isEmpty() && items.size() <= Limits.ITEMS, "items", "must hold 1 to " + Limits.ITEMS + " items");
        Set<String> skus = new HashSet<>();
        for (Item item : items) {
            if (!skus.add(item.sku())) {
                throw new InvalidField("items[" + skus.size() + "].sku", "repeats \"" + item.sku() + "\"");
            }
        }
        for (Item item : items) {
            Fields.require(
                    item.priceMinor() * limitPerShopper <= Limits.AMOUNT_MINOR,
                    "limitPerShopper",
                    "is too high for these prices");
        }
        items = List.copyOf(items);
        Fields.time("updatedAt", updatedAt);
    }

    @Override
    public String key() {
        return id;
    }
}
