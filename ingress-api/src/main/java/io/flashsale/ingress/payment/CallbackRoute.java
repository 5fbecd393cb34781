package io.flashsale.ingress.payment;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.PaymentReported;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Json;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.ingress.http.Route;
import io.flashsale.ingress.publishing.OrderLog;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Takes the payment provider's signed messages. It needs only Kafka, so money is recorded even while Redis is away. */
@Component
final class CallbackRoute implements Route {
    private static final List<String> SIGNED_HEADERS = List.of(
            Webhook.UNBRANDED_MSG_ID_KEY, Webhook.UNBRANDED_MSG_TIMESTAMP_KEY, Webhook.UNBRANDED_MSG_SIGNATURE_KEY);

    /** Providers add fields of their own, and a payment must not be lost over one. */
    private static final Json.Reader<Message> MESSAGES =
            Json.readerFor(Message.class).ignoringUnknownFields();

    private static final byte[] RECORDED = Json.write(Map.of("recorded", true));
    private static final byte[] NOT_RECORDED = Json.write(Map.of("recorded", false));

    private record Message(
            @Nullable String type,
            @Nullable String orderId,
            @Nullable String paymentId,
            @Nullable Long amountMinor,
            @Nullable String currency) {}

    private final Webhook signatures;
    private final OrderLog log;
    private final Clock clock;

    CallbackRoute(@Value("${flashsale.payment-secret}") String secret, OrderLog log, Clock clock)
            throws EmptyWebhookSecretException {
        this.signatures = new Webhook(secret);
        this.log = log;
        this.clock = clock;
    }

    @Override
    public String method() {
        return "POST";
    }

    @Override
    public String path() {
        return "/api/payments/callback";
    }

    @Override
    public void handle(Exchange exchange, String unused) {
        verify(exchange);
        Message message = MESSAGES.read(exchange.body());
        switch (Fields.present("type", message.type())) {
            case "payment.succeeded" -> log.publish(report(message), exchange, RECORDED);
            // The shopper may try again until the deadline, so a failure changes nothing.
            case "payment.failed" -> exchange.accepted(NOT_RECORDED, null);
            default -> throw new InvalidField("type", "must be payment.succeeded or payment.failed");
        }
    }

    private PaymentReported report(Message message) {
        return new PaymentReported(
                Fields.present("orderId", message.orderId()),
                Fields.present("paymentId", message.paymentId()),
                Fields.present("amountMinor", message.amountMinor()),
                Fields.present("currency", message.currency()),
                Instant.ofEpochMilli(clock.millis()));
    }

    private void verify(Exchange exchange) {
        Map<String, List<String>> headers = new HashMap<>();
        for (String name : SIGNED_HEADERS) {
            String value = exchange.header(name);
            if (value != null) {
                headers.put(name, List.of(value));
            }
        }
        try {
            signatures.verify(new String(exchange.body(), UTF_8), headers);
        } catch (WebhookVerificationException e) {
            throw new Refusal(401, "unauthenticated", "The signature does not hold: " + e.getMessage() + ".");
        }
    }
}
