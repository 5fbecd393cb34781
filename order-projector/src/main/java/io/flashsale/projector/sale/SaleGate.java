package io.flashsale.projector.sale;

import io.flashsale.events.SaleDefined;
import java.util.Optional;

/** What the shop sells from. Both methods throw {@code GateUnavailable} while it cannot be reached. */
public interface SaleGate {
    /**
     * Takes off sale the units that {@code next} no longer has, before MySQL hears of it. The caller holds the sale's
     * row lock, and calls {@link #open} once its transaction has ended, either way.
     *
     * @return the sku of an item of which more is taken than {@code next} allows
     */
    Optional<String> reduce(SaleDefined current, SaleDefined next);

    /** Returns once the shop sells the stored version. Called outside any transaction; repeating it is harmless. */
    void open(String saleId);
}
