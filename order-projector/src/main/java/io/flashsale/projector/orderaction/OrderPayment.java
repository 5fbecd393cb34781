package io.flashsale.projector.orderaction;

import io.flashsale.events.OrderResult;
import io.flashsale.events.Payment;
import org.jspecify.annotations.Nullable;

/** A payment, with its order unless no order has that id. */
record OrderPayment(
        String orderId, Payment payment, @Nullable OrderResult order) {}
