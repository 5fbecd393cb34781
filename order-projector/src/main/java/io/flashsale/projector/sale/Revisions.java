package io.flashsale.projector.sale;

import io.flashsale.events.SaleDefined;
import java.time.Instant;

/** Makes a sale's next version. */
final class Revisions {
    private Revisions() {}

    /** The version after {@code current} with the terms of {@code wanted}, or {@code current} if nothing differs. */
    static SaleDefined next(SaleDefined current, SaleDefined wanted, boolean paused, Instant now) {
        boolean same =
                stamp(wanted, current.version(), paused, current.updatedAt()).equals(current);
        return same ? current : stamp(wanted, current.version() + 1, paused, now);
    }

    private static SaleDefined stamp(SaleDefined sale, int version, boolean paused, Instant updatedAt) {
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
                sale.items(),
                updatedAt);
    }
}
