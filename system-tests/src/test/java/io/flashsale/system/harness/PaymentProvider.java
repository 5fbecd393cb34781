package io.flashsale.system.harness;

import com.standardwebhooks.Webhook;
import java.time.Instant;
import java.util.Map;

/** Sends signed payment callbacks to the shop. */
public record PaymentProvider(Http shop, String secret) {
    public Answer pay(String orderId, String paymentId, long amountMinor) {
        return callback(orderId, paymentId, amountMinor, Instant.now()).send();
    }

    public Call callback(String orderId, String paymentId, long amountMinor, Instant signedAt) {
        Map<String, Object> message = Map.of(
                "type", "payment.succeeded",
                "orderId", orderId,
                "paymentId", paymentId,
                "amountMinor", amountMinor,
                "currency", Sale.CURRENCY);
        return signed("msg_" + paymentId, Json.write(message), signedAt);
    }

    public Call signed(String messageId, String body, Instant signedAt) {
        long timestamp = signedAt.getEpochSecond();
        return shop.post("/api/payments/callback")
                .header("webhook-id", messageId)
                .header("webhook-timestamp", Long.toString(timestamp))
                .header("webhook-signature", Unchecked.get(() -> new Webhook(secret).sign(messageId, timestamp, body)))
                .body(body);
    }
}
