package io.flashsale.projector.order;

import io.flashsale.events.OrderResult;
import io.flashsale.events.UnmatchedPayment;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of an order. A new order has nothing before it. */
public record OrderChange(@Nullable OrderResult before, OrderResult after) {
    /**
     * Hears of each batch's changes inside its transaction, so what it writes to MySQL happens exactly once. It is not
     * told when orders are restored from the topics. Orders wait for it: it must be quick.
     */
    public interface Listener {
        void changed(List<OrderChange> changes);

        /** The payments without an order that the batch first saw, or closed. */
        default void unmatchedChanged(Collection<UnmatchedPayment> payments) {}
    }
}
