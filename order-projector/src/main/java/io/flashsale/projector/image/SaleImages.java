package io.flashsale.projector.image;

import io.flashsale.events.Fields;
import io.flashsale.events.ImageUploaded;
import io.flashsale.events.Limits;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.image.WarmImages;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The uploads that a sale names. */
@Component
public final class SaleImages {
    private final ImageRows rows;
    private final WarmImages redis;

    SaleImages(ImageRows rows, Gate gate) {
        this.rows = rows;
        this.redis = new WarmImages(gate);
    }

    /** Throws {@code InvalidField} unless they all exist, and together fit a sale's share of Redis. */
    public void check(SaleDefined sale) {
        Map<String, Integer> sizes = rows.sizes(ImageUploaded.namesIn(sale));
        requireUploaded("image", sale.image(), sizes.keySet());
        for (int i = 0; i < sale.items().size(); i++) {
            requireUploaded("items[" + i + "].image", sale.items().get(i).image(), sizes.keySet());
        }
        Fields.require(
                sizes.values().stream().mapToLong(Integer::longValue).sum() <= Limits.IMAGE_BYTES_PER_SALE,
                "items",
                "may name " + (Limits.IMAGE_BYTES_PER_SALE >> 20)
                        + " MiB of uploaded pictures in all; use smaller ones, or https URLs");
    }

    /** Puts them where the shop finds them. The caller holds the sale's row lock. */
    public void warm(SaleDefined sale) {
        redis.set(sale.id(), ImageUploaded.namesIn(sale), rows::content);
    }

    private static void requireUploaded(String field, @Nullable String image, Set<String> uploaded) {
        Fields.require(
                ImageUploaded.nameIn(image).map(uploaded::contains).orElse(true),
                field,
                "names a picture that was never uploaded; POST it to /api/admin/images, and use the path that comes back");
    }
}
