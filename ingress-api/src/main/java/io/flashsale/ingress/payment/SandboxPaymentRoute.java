package io.flashsale.ingress.payment;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.PaymentReported;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.http.Route;
import io.flashsale.ingress.polling.OrderLookups;
import io.flashsale.ingress.polling.OrderReceipt;
import io.flashsale.ingress.publishing.OrderLog;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** The built-in pay button of a sandbox sale. */
@Component
final class SandboxPaymentRoute implements Route {
    /** Always the same, so that a second click is a repeat and not a second payment. */
    private static final String PAYMENT_ID = "sandbox";

    private final OrderLookups lookups;
    private final OrderLog log;
    private final Clock clock;

    SandboxPaymentRoute(OrderLookups lookups, OrderLog log, Clock clock) {
        this.lookups = lookups;
        this.log = log;
        this.clock = clock;
    }

    @Override
    public String method() {
        return "POST";
    }

    @Override
    public String path() {
        return "/api/orders/*/sandbox-payment";
    }

    @Override
    public void handle(Exchange exchange, String orderId) {
        lookups.find(exchange, orderId, Duration.ZERO, (order, sale) -> {
            if (!sale.sandbox()) {
                throw new Refusal(409, "not_sandbox", "Only an order of a sandbox sale can be paid this way.");
            }
            OrderPlaced placed = order.placed();
            Instant now = Instant.ofEpochMilli(clock.millis());
            var payment = new PaymentReported(orderId, PAYMENT_ID, placed.totalMinor(), placed.currency(), now);
            log.publish(payment, exchange, OrderReceipt.of(order).json());
        });
    }
}
