package io.flashsale.system.admission;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Wire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** An instance that works on four purchases at once, and so takes a spike of 32 more. */
class SheddingTest {
    private static Stack stack;

    @BeforeAll
    static void start() {
        stack = Stack.sharedWithIngress(Map.of("FLASHSALE_PURCHASES_IN_FLIGHT", "4"));
    }

    @AfterAll
    static void stop() {
        stack.kill(Part.INGRESS);
    }

    @Test
    void aSpikeIsServedALastingCrowdIsShedWithoutCostingAUnitAndPollsGoOn() throws IOException {
        Sale sale = stack.backOffice().apply(Sale.of(100_000));
        Purchase early = Purchase.byNewShopper(sale);
        List<String> orders = new ArrayList<>(List.of(stack.shop().buy(early).id()));
        List<Wire> crowd = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            crowd.add(new Wire(stack));
        }

        buyAtOnce(crowd.subList(0, 30), sale);
        for (Wire shopper : crowd.subList(0, 30)) {
            Wire.Reply reply = shopper.read();
            assertThat(reply.status()).isEqualTo(202);
            orders.add(Json.read(reply.body()).required("id").asString());
        }

        Set<String> waits = new HashSet<>();
        for (int wave = 0; wave < 5; wave++) {
            buyAtOnce(crowd, sale);
            stack.shop()
                    .http()
                    .get("/api/orders/" + orders.getFirst())
                    .bearer(stack.tokens().of(early.shopper()))
                    .once()
                    .expect(200);
            for (Wire shopper : crowd) {
                Wire.Reply reply = shopper.read();
                if (reply.status() == 202) {
                    orders.add(Json.read(reply.body()).required("id").asString());
                } else {
                    assertThat(reply.body()).contains("\"status\":503", "\"code\":\"busy\"");
                    waits.add(reply.headers().get("retry-after"));
                }
            }
        }
        assertThat(waits).containsExactlyInAnyOrder("1", "2", "3");
        assertThat(orders).hasSizeGreaterThan(31 + 5 * 3);
        new Books(stack, sale).awaitExactly(orders);

        // No refusal keeps its place: otherwise these would leave none.
        for (Wire shopper : crowd) {
            shopper.send(shopper.request(Purchase.byNewShopper(sale).withItem("unknown", 1), ""));
            assertThat(shopper.read().status()).isEqualTo(400);
            shopper.close();
        }
    }

    private static void buyAtOnce(List<Wire> crowd, Sale sale) throws IOException {
        List<String> requests = crowd.stream()
                .map(shopper -> shopper.request(Purchase.byNewShopper(sale), ""))
                .toList();
        for (int i = 0; i < crowd.size(); i++) {
            crowd.get(i).send(requests.get(i));
        }
    }
}
