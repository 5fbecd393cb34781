package io.flashsale.system.order;

import static io.flashsale.system.harness.Patience.await;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Call;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Log;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import tools.jackson.databind.JsonNode;

/** One order, and what its shopper, the payment provider and the merchant can do with it. */
record Order(Stack stack, Sale sale, String shopper, String id) {
    static Order queued(Stack stack, Purchase purchase, Sale sale) {
        return new Order(
                stack,
                sale,
                purchase.shopper(),
                stack.shop().buy(purchase).expectSuccess().id());
    }

    /** A new shopper's order, once the projector has decided it. */
    static Order placed(Stack stack, Sale sale) {
        Order order = queued(stack, Purchase.byNewShopper(sale), sale);
        await("the order's decision")
                .until(() -> !order.inShop().path("status").asString().equals("queued"));
        return order;
    }

    /** An order of the same sale that is not in the log until it {@link #arrives}. */
    Order sibling() {
        String random = UUID.randomUUID().toString().replace("-", "");
        return new Order(stack, sale, "shopper-" + random, id.substring(0, 12) + random.substring(12));
    }

    void arrives() {
        Map<String, Object> placed = Map.of(
                "type",
                "order.placed",
                "schemaVersion",
                1,
                "orderId",
                id,
                "sale",
                sale.id(),
                "sku",
                Sale.SKU,
                "shopper",
                shopper,
                "quantity",
                1,
                "totalMinor",
                Sale.PRICE_MINOR,
                "currency",
                Sale.CURRENCY,
                "placedAt",
                Instant.now().toString());
        stack.kafka().write(List.of(new ProducerRecord<>(Log.ORDERS, id, Json.write(placed))));
    }

    JsonNode inShop() {
        return stack.shop().order(shopper, id).expect(200).json();
    }

    JsonNode inBackOffice() {
        return stack.backOffice().get("/orders/" + id).expect(200).json();
    }

    JsonNode awaitStatus(String status) {
        await("the shop to know " + id)
                .until(() -> stack.shop().order(shopper, id).isSuccess());
        return stack.shop().awaitStatus(shopper, id, status);
    }

    Instant payBy() {
        return Instant.parse(inBackOffice().required("payBy").asString());
    }

    Order pay(String paymentId) {
        stack.paymentProvider().pay(id, paymentId, Sale.PRICE_MINOR).expectSuccess();
        return this;
    }

    Order paid() {
        pay("first").awaitStatus("paid");
        return this;
    }

    /** Each payment as its id and state, once there are this many. */
    List<String> awaitPayments(int count) {
        return await(count + " payments")
                .until(
                        () -> inBackOffice()
                                .required("payments")
                                .valueStream()
                                .map(payment -> payment.path("paymentId").asString() + " "
                                        + payment.path("state").asString())
                                .toList(),
                        payments -> payments.size() >= count);
    }

    Answer cancelByMerchant() {
        return decided(stack.backOffice().call("POST", "/orders/" + id + "/cancel"));
    }

    Answer refund(boolean restock) {
        return decided(
                stack.backOffice().call("POST", "/orders/" + id + "/refund").json(Map.of("restock", restock)));
    }

    Answer settle(String paymentId) {
        return decided(stack.backOffice()
                .call("POST", "/refunds-due/settle")
                .json(Map.of("orderId", id, "paymentId", paymentId)));
    }

    /** Its entries in the back office's list of refunds that are due. */
    List<JsonNode> refundsDue() {
        List<JsonNode> found = new ArrayList<>();
        String after = "";
        do {
            JsonNode page = stack.backOffice()
                    .get("/refunds-due?limit=1000&after=" + after)
                    .expect(200)
                    .json();
            page.required("payments")
                    .valueStream()
                    .filter(due -> due.path("orderId").asString().equals(id))
                    .forEach(found::add);
            after = page.path("next").asString("");
        } while (!after.isEmpty());
        return found;
    }

    private static Answer decided(Call request) {
        return await("the request's outcome").until(request::send, answer -> answer.status() != 202);
    }
}
