package io.flashsale.system.admission;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Wire;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The shop keeps a connection with its selector between requests. These are the clients that could trip that up. */
class ConnectionTest {
    private final Stack stack = Stack.shared();
    private final Sale sale = stack.backOffice().apply(Sale.of(1000));

    @Test
    void purchasesSentWithoutWaitingAreAnsweredInOrder() throws IOException {
        List<Purchase> purchases = Purchase.byNewShoppers(sale, 50);
        List<String> orders = Crowd.buying(stack.shop(), purchases).orderIds();
        try (var wire = new Wire(stack)) {
            for (Purchase again : purchases) {
                wire.send(wire.request(again, ""));
            }
            for (String order : orders) {
                assertThat(Json.read(wire.read().body()).required("id").asString())
                        .isEqualTo(order);
            }
        }
    }

    @Test
    void aPurchaseWithLargeCookiesThatComesInPiecesIsAnsweredAndSoIsItsHangUp() throws IOException {
        try (var wire = new Wire(stack)) {
            String request = wire.request(Purchase.byNewShopper(sale), "Cookie: c=" + "x".repeat(6000) + "\r\n");
            for (int at = 0; at < request.length(); at += 7) {
                wire.send(request.substring(at, Math.min(request.length(), at + 7)));
            }
            wire.stopSending();

            assertThat(wire.read().status()).isEqualTo(202);
            assertThat(wire.isClosedByShop()).isTrue();
        }
    }

    @Test
    void aClientThatReadsSlowlyGetsLargeAnswersWholeAndCanThenBuy() throws IOException {
        Sale large = Sale.of(1);
        for (int i = 0; i < 2000; i++) {
            large = large.item("item-" + i, 1);
        }
        String path = "/api/sales/" + stack.backOffice().apply(large).id();
        try (var wire = new Wire(stack)) {
            // More than the two ends' buffers hold, so that the shop has to wait for room.
            wire.send(("GET " + path + " HTTP/1.1\r\nHost: shop\r\n\r\n").repeat(50));
            for (int i = 0; i < 50; i++) {
                assertThat(Json.read(wire.read().body()).required("items")).hasSize(2001);
            }

            wire.send(wire.request(Purchase.byNewShopper(sale), ""));
            assertThat(wire.read().status()).isEqualTo(202);
        }
    }
}
