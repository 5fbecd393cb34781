package io.flashsale.system.workload;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Database.ItemRow;
import io.flashsale.system.harness.Database.OrderRow;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Log;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.workload.History.Attempt;
import io.flashsale.system.workload.History.Errand;
import io.flashsale.system.workload.Violation.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Holds the clients' history against MySQL, the topics and the shop. It shares no code with the product, and asks the
 * product's own audit nothing.
 */
public final class Checker {
    private static final Map<String, Set<String>> LATER_STATUSES = Map.of(
            "queued", Set.of("awaiting_payment", "rejected", "paid", "cancelled", "expired", "refunded"),
            "awaiting_payment", Set.of("paid", "cancelled", "expired", "refunded"),
            "paid", Set.of("refunded"));
    private static final Set<String> FAIR_REFUSALS = Set.of("409 sold_out", "409 limit_reached");

    private record PaymentRow(String orderId, String paymentId, String state) {}

    private final Stack stack;
    private final Sale sale;
    private final Map<Purchase, List<Attempt>> attempts;
    private final List<Violation> found = new ArrayList<>();

    Checker(Stack stack, Sale sale, History history) {
        this.stack = stack;
        this.sale = sale;
        this.attempts = history.attempts().stream().collect(groupingBy(Attempt::purchase));
    }

    /** Work that is still on its way looks like a violation too, so this looks again until the system is at rest. */
    public void awaitNoViolations() {
        Patience.await("every promise to hold")
                .pollInterval(Duration.ofSeconds(1))
                .untilAsserted(() -> assertThat(violations().stream().limit(20)).isEmpty());
    }

    /** What is wrong at this moment. */
    public List<Violation> violations() {
        found.clear();
        Map<String, OrderRow> rows = stack.mysql().orders(sale).stream().collect(toMap(OrderRow::id, row -> row));
        Map<String, Purchase> promised = checkAnswers(rows);
        checkOrders(promised, rows);
        checkPayments(promised, rows);
        checkLimit(rows);
        Stream.of(Sale.SKU, Workload.SCARCE).forEach(sku -> checkStock(sku, rows));
        checkTopics(promised, rows);
        rows.values().forEach(this::checkShop);
        return List.copyOf(found);
    }

    /** Returns the purchase behind each order id that a client was given. */
    private Map<String, Purchase> checkAnswers(Map<String, OrderRow> rows) {
        Map<String, Purchase> promised = new HashMap<>();
        attempts.forEach((purchase, tries) -> {
            Set<String> ids = new HashSet<>();
            List<String> statuses = new ArrayList<>();
            for (Attempt attempt : tries) {
                if (attempt.asksForRetry()) {
                    continue;
                }
                Answer answer = attempt.answer().orElseThrow();
                if (!answer.isSuccess()) {
                    boolean fair = ids.isEmpty() && answer.status() == 409 && FAIR_REFUSALS.contains(answer.verdict());
                    require(fair, Kind.WRONG_ANSWER, "%s of %s got %s", attempt.errand(), purchase, answer);
                } else if (attempt.errand() != Errand.PAY) {
                    ids.add(answer.id());
                    statuses.add(answer.text("status"));
                }
            }
            require(ids.size() <= 1, Kind.DUPLICATE, "%s became the orders %s", purchase, ids);
            for (String id : ids) {
                require(promised.put(id, purchase) == null, Kind.DUPLICATE, "two purchases became order %s", id);
                if (rows.containsKey(id)) {
                    statuses.add(rows.get(id).status());
                }
                checkForwards("the answers for " + id + ", and then MySQL,", statuses);
            }
        });
        return promised;
    }

    private void checkOrders(Map<String, Purchase> promised, Map<String, OrderRow> rows) {
        promised.forEach((id, purchase) -> {
            OrderRow row = rows.get(id);
            require(row != null, Kind.LOST, "order %s was accepted and is not in MySQL", id);
            if (row == null) {
                return;
            }
            boolean same = row.shopper().equals(purchase.shopper())
                    && row.sku().equals(purchase.sku())
                    && row.quantity() == purchase.quantity();
            require(same, Kind.DISAGREEMENT, "%s became %s", purchase, row);
            boolean cancelled = succeeded(purchase, Errand.CANCEL);
            require(!cancelled || !row.status().equals("awaiting_payment"), Kind.LOST, "the cancel of %s", row);
            require(cancelled || !row.status().equals("cancelled"), Kind.DISAGREEMENT, "nobody cancelled %s", row);
        });
        rows.forEach((id, row) -> require(promised.containsKey(id), Kind.DUPLICATE, "nobody was told of %s", row));
    }

    private void checkPayments(Map<String, Purchase> promised, Map<String, OrderRow> rows) {
        Map<String, List<PaymentRow>> payments = stack
                .mysql()
                .sql(
                        "SELECT order_id, payment_id, state FROM payments JOIN orders ON id = order_id WHERE sale = ?",
                        sale.id())
                .query(PaymentRow.class)
                .list()
                .stream()
                .collect(groupingBy(PaymentRow::orderId));
        promised.forEach((id, purchase) -> {
            boolean paid = rows.containsKey(id) && rows.get(id).status().equals("paid");
            List<PaymentRow> expected = succeeded(purchase, Errand.PAY)
                    ? List.of(new PaymentRow(id, Client.paymentIdOf(purchase), paid ? "applied" : "refund_due"))
                    : List.of();
            List<PaymentRow> stored = payments.getOrDefault(id, List.of());
            require(stored.equals(expected), Kind.LOST, "MySQL has the payments %s instead of %s", stored, expected);
            require(!paid || !expected.isEmpty(), Kind.DISAGREEMENT, "nobody paid for %s", id);
        });
    }

    private void checkLimit(Map<String, OrderRow> rows) {
        int limit = (Integer) sale.document().get("limitPerShopper");
        rows.values().stream()
                .filter(row ->
                        row.status().equals("awaiting_payment") || row.status().equals("paid"))
                .collect(groupingBy(OrderRow::shopper, summingInt(OrderRow::quantity)))
                .forEach((shopper, units) ->
                        require(units <= limit, Kind.LIMIT_EXCEEDED, "%s has %d units", shopper, units));
    }

    private void checkStock(String sku, Map<String, OrderRow> rows) {
        Map<String, Integer> units = rows.values().stream()
                .filter(row -> row.sku().equals(sku))
                .collect(groupingBy(OrderRow::status, summingInt(OrderRow::quantity)));
        int held = units.getOrDefault("awaiting_payment", 0);
        int paid = units.getOrDefault("paid", 0);
        ItemRow item = stack.mysql().item(sale, sku);
        int free = item.stock() - held - paid;
        require(free >= 0, Kind.OVERSOLD, "orders have %d of %d units of %s", held + paid, item.stock(), sku);
        require(item.held() == held && item.paid() == paid, Kind.STRANDED, "%s is %s for %s", sku, item, units);
        int offered = stack.shop().available(sale, sku);
        require(offered == free, Kind.STRANDED, "the shop offers %d of %s, and %d are free", offered, sku, free);
    }

    private void checkTopics(Map<String, Purchase> promised, Map<String, OrderRow> rows) {
        Set<String> logged = eventsOfSale(Log.ORDERS)
                .filter(input -> input.path("type").asString().equals("order.placed"))
                .map(input -> input.required("orderId").asString())
                .collect(toSet());
        promised.keySet().forEach(id -> require(logged.contains(id), Kind.LOST, "order %s is not in the log", id));

        Map<String, List<JsonNode>> results = eventsOfSale(Log.RESULTS)
                .collect(groupingBy(result -> result.required("id").asString()));
        results.forEach((id, versions) -> {
            require(rows.containsKey(id), Kind.DISAGREEMENT, "order %s has a result and no row", id);
            versions.stream()
                    .collect(groupingBy(Checker::version, toSet()))
                    .forEach((version, copies) -> require(
                            copies.size() == 1, Kind.DISAGREEMENT, "version %d was published as %s", version, copies));
            checkForwards(
                    "the results of " + id,
                    versions.stream()
                            .sorted((one, other) -> version(one) - version(other))
                            .map(result -> result.required("status").asString())
                            .toList());
        });
        rows.forEach((id, row) -> {
            List<JsonNode> versions = results.getOrDefault(id, List.of());
            boolean newest = versions.stream().anyMatch(result -> shows(result, row))
                    && versions.stream().allMatch(result -> version(result) <= row.version());
            require(newest, Kind.DISAGREEMENT, "%s has the results %s", row, versions);
        });
    }

    private void checkShop(OrderRow row) {
        Answer answer = stack.shop().order(row.shopper(), row.id());
        require(answer.isSuccess() && shows(answer.json(), row), Kind.DISAGREEMENT, "%s is shown as %s", row, answer);
    }

    private void checkForwards(String whose, List<String> statuses) {
        for (int i = 1; i < statuses.size(); i++) {
            String before = statuses.get(i - 1);
            String after = statuses.get(i);
            boolean forwards = before.equals(after)
                    || LATER_STATUSES.getOrDefault(before, Set.of()).contains(after);
            require(forwards, Kind.WENT_BACKWARDS, "%s went %s", whose, statuses);
        }
    }

    private Stream<JsonNode> eventsOfSale(String topic) {
        String mark = "\"sale\":\"" + sale.id() + "\"";
        return stack.kafka().records(topic).stream()
                .filter(record -> record.value() != null && record.value().contains(mark))
                .map(record -> Json.read(record.value()));
    }

    private boolean succeeded(Purchase purchase, Errand errand) {
        return attempts.get(purchase).stream().anyMatch(attempt -> attempt.errand() == errand && attempt.succeeded());
    }

    private static boolean shows(JsonNode order, OrderRow row) {
        return version(order) == row.version()
                && order.required("status").asString().equals(row.status());
    }

    private static int version(JsonNode order) {
        return order.required("version").asInt();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void require(boolean holds, Kind kind, String detail, Object... values) {
        if (!holds) {
            found.add(new Violation(kind, String.format(detail, values)));
        }
    }
}
