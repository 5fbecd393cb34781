package io.flashsale.ingress.purchase;

import io.flashsale.events.Admission;
import io.flashsale.events.SaleDefined;
import io.flashsale.ingress.admission.Passes;
import io.flashsale.ingress.admission.Passes.Validity;
import io.flashsale.ingress.breaker.KafkaHealth;
import io.flashsale.ingress.catalog.Sale;
import io.flashsale.ingress.catalog.SaleRefusals;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.identity.SigningKeys;
import io.flashsale.stockguard.reservation.Claim;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns purchases into claims on stock, and refuses those that may not even ask. For one thread. */
@Component
final class Screening {
    /** A purchase that waited longer is refused untouched, which leaves Kafka most of the send time-out. */
    private static final long MAX_WAIT_NANOS = Duration.ofSeconds(1).toNanos();

    private final OrderNumbering numbering;
    private final Passes passes;
    private final KafkaHealth kafka;

    Screening(SigningKeys keys, Passes passes, KafkaHealth kafka) {
        this.numbering = new OrderNumbering(keys);
        this.passes = passes;
        this.kafka = kafka;
    }

    List<Candidate> screen(Sale sale, List<Purchase> purchases) {
        long now = System.nanoTime();
        boolean publishable = kafka.isReachable();
        List<Candidate> candidates = new ArrayList<>(purchases.size());
        for (Purchase purchase : purchases) {
            Validity pass = passOf(sale.terms(), purchase);
            Refusal barred =
                    now - purchase.takenAtNanos() > MAX_WAIT_NANOS ? Refusal.BUSY : bar(sale.terms(), purchase, pass);
            if (barred != null) {
                purchase.exchange().refuse(barred);
                continue;
            }
            SaleDefined.Item item = sale.itemsBySku().get(purchase.wish().sku());
            Refusal obstacle = pass == Validity.RAN_OUT
                    ? PurchaseRefusals.PASS_RAN_OUT
                    : item == null ? PurchaseRefusals.NO_SUCH_SKU : publishable ? null : Refusal.BUSY;
            var claim = new Claim(
                    numbering.idOf(purchase, sale),
                    purchase.shopper().id(),
                    obstacle == null ? item : null,
                    purchase.wish().quantity());
            candidates.add(new Candidate(purchase, claim, obstacle));
        }
        return candidates;
    }

    private Validity passOf(SaleDefined sale, Purchase purchase) {
        return sale.admission() == Admission.OPEN
                ? Validity.GOOD
                : passes.check(purchase.exchange().header("Sale-Pass"), sale.id(), purchase.shopper());
    }

    private static @Nullable Refusal bar(SaleDefined sale, Purchase purchase, Validity pass) {
        if (purchase.shopper().isGuest() && !sale.allowGuests()) {
            return SaleRefusals.NO_GUESTS;
        }
        return pass == Validity.NOT_GENUINE ? PurchaseRefusals.PASS_REQUIRED : null;
    }
}
