package io.flashsale.projector.sale;

import static java.util.Objects.requireNonNullElse;

import io.flashsale.events.Admission;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.Practice;
import io.flashsale.events.SaleDefined;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sale as a merchant sends it. Every component may be missing, so that the answer can name the one that is. */
record SaleRequest(
        @Nullable String title,
        @Nullable String startsAt,
        @Nullable String endsAt,
        @Nullable String timeZone,
        @Nullable String currency,
        @Nullable Integer limitPerShopper,
        @Nullable String paymentWindow,
        @Nullable Admission admission,
        @Nullable Integer admitPerSecond,
        @Nullable Integer segments,
        @Nullable Boolean allowGuests,
        @Nullable Boolean sandbox,
        @Nullable String checkoutUrl,
        @Nullable String image,
        @Nullable List<@Nullable Item> items) {

    record Item(
            @Nullable String sku,
            @Nullable String title,
            @Nullable Long priceMinor,
            @Nullable Integer stock,
            @Nullable String image) {
        private SaleDefined.Item checked() {
            return new SaleDefined.Item(
                    Fields.present("sku", sku),
                    Fields.present("title", title),
                    Fields.present("priceMinor", priceMinor),
                    Fields.present("stock", stock),
                    SaleFields.image("image", image));
        }
    }

    /** The sale with its defaults filled in, as its first version. Throws {@link InvalidField}. */
    SaleDefined define(String id, Instant now) {
        Fields.saleId("sale", id);
        Fields.require(!Practice.isPractice(id), "sale", "must start with a letter or digit");
        return new SaleDefined(
                id,
                1,
                Fields.present("title", title),
                SaleFields.time("startsAt", startsAt),
                SaleFields.time("endsAt", endsAt),
                SaleFields.timeZone("timeZone", timeZone),
                SaleFields.currency("currency", currency),
                requireNonNullElse(limitPerShopper, 1),
                SaleFields.duration("paymentWindow", requireNonNullElse(paymentWindow, "PT10M")),
                requireNonNullElse(admission, Admission.PROOF_OF_WORK),
                requireNonNullElse(admitPerSecond, 100),
                requireNonNullElse(segments, 1),
                requireNonNullElse(allowGuests, false),
                requireNonNullElse(sandbox, false),
                false,
                SaleFields.checkoutUrl("checkoutUrl", checkoutUrl),
                SaleFields.image("image", image),
                checkedItems(),
                now);
    }

    private List<SaleDefined.Item> checkedItems() {
        List<SaleDefined.Item> checked = new ArrayList<>();
        for (Item entry : Fields.present("items", items)) {
            String path = "items[" + checked.size() + "]";
            Item item = Fields.present(path, entry);
            try {
                checked.add(item.checked());
            } catch (InvalidField e) {
                throw new InvalidField(path + "." + e.field(), e.problem());
            }
        }
        return checked;
    }
}
