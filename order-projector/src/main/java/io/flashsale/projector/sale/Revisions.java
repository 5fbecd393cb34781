package io.flashsale.projector.sale;

import io.flashsale.events.SaleDefined;
import java.time.Instant;
import java.util.List;

/** Makes a sale's next version. */
final class Revisions {
    private Revisions() {}

    /** The version after {@code current} with the terms of {@code wanted}, or {@code current} if nothing differs. */
    static SaleDefined next(SaleDefined current, SaleDefined wanted, boolean paused, Instant now) {
        boolean same = stamp(wanted, wanted.items(), current.version(), paused, current.updatedAt())
                .equals(current);
        return same ? current : stamp(wanted, wanted.items(), current.version() + 1, paused, now);
    }

    /** The same version with other items, to pass to {@link #next} as what is wanted. */
    static SaleDefined withItems(SaleDefined sale, List<SaleDefined.Item> items) {
        return stamp(sale, items, sale.version(), sale.paused(), sale.updatedAt());
    }

    private static SaleDefined stamp(
            SaleDefined sale, List<SaleDefined.Item> items, int version, boolean paused, Instant updatedAt) {
        return new SaleDefined(
                sale.id(),
                version,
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
                paused,
                sale.checkoutUrl(),
                sale.image(),
                items,
                updatedAt);
    }
}
