package io.flashsale.system.order;

import static io.flashsale.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.WebhookReceiver;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("own-stack")
class TwoProjectorsTest {
    private static final int ORDERS = 400;
    private static final int OPEN_REQUESTS_OF_ONE_PROJECTOR = 32;

    @Test
    void bothSendWebhooksAndEachWebhookIsSentOnce() {
        try (var receiver = new WebhookReceiver();
                Stack stack = Stack.startPrivate(Map.of("FLASHSALE_WEBHOOK_URL", receiver.url()), "--projectors=2")) {
            Sale sale = stack.backOffice().apply(Sale.of(ORDERS));
            List<String> orders = Crowd.buying(stack.shop(), Purchase.byNewShoppers(sale, ORDERS))
                    .orderIds();
            var bothAreSending = new CompletableFuture<Integer>();
            receiver.answerWith(_ -> {
                if (receiver.all().size() > OPEN_REQUESTS_OF_ONE_PROJECTOR) {
                    bothAreSending.complete(204);
                }
                return bothAreSending.join();
            });

            Crowd.doing(orders, id -> stack.paymentProvider().pay(id, "first", Sale.PRICE_MINOR))
                    .answers();

            eventually(() -> assertThat(stack.mysql()
                            .sql("SELECT COUNT(*) FROM webhooks WHERE state = 'delivered'")
                            .query(Integer.class)
                            .single())
                    .isEqualTo(ORDERS));
            assertThat(receiver.all())
                    .map(delivery -> delivery.json().at("/data/orderId").asString())
                    .containsExactlyInAnyOrderElementsOf(orders);
        }
    }
}
