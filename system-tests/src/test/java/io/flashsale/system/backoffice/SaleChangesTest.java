package io.flashsale.system.backoffice;

import static io.flashsale.system.harness.Patience.eventually;
import static io.flashsale.system.harness.Sale.SKU;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.BackOffice;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Log;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SaleChangesTest {
    private final Stack stack = Stack.shared();
    private final BackOffice office = stack.backOffice();

    @Test
    void applyingASaleAgainNeverResetsItsStock(@TempDir Path folder) throws IOException {
        Sale sale = Sale.of(3);
        Path file = Files.writeString(folder.resolve(sale.id() + ".json"), Json.write(sale.document()));
        stack.run("sale", "apply", file.toString()).succeeded();
        assertThat(buy(sale, 2)).containsExactly("202", "202");

        assertThat(stack.run("sale", "apply", file.toString()).succeeded().out())
                .contains("version 1");
        office.apply(sale.with("title", "Renamed"));

        assertThat(buy(sale, 2)).containsExactly("202", "409 sold_out");
    }

    @Test
    void stockMayRiseAndFallButNotBelowWhatIsTaken() {
        Sale sale = office.apply(Sale.of(3).item("other", 4));
        assertThat(buy(sale, 2)).containsExactly("202", "202");

        Answer refused = office.put(sale.item(SKU, 1).item("other", 0)).expectProblem(409, "stock_taken");
        assertThat(refused.text("field")).isEqualTo("items[0].stock");
        stack.shop().buy(Purchase.byNewShopper(sale).withItem("other", 1)).expect(202);

        office.apply(sale.item(SKU, 2).item("other", 4));
        assertThat(buy(sale, 1)).containsExactly("409 sold_out");

        office.apply(sale.item(SKU, 3));
        assertThat(buy(sale, 2)).containsExactly("202", "409 sold_out");
        eventually(() -> {
            JsonNode item = office.get("/sales/" + sale.id()).json().at("/items/0");
            assertThat(item.get("held").intValue()).isEqualTo(3);
            assertThat(item.get("available").intValue()).isZero();
        });
    }

    @Test
    void anItemMayBeRemovedOnlyWhileNoneOfItIsTaken() {
        Sale sale = office.apply(Sale.of(3).item("other", 4));
        JsonNode items = Json.read(Json.write(sale.document())).get("items");
        assertThat(buy(sale, 1)).containsExactly("202");

        office.put(sale.with("items", List.of(items.get(1)))).expectProblem(409, "stock_taken");
        office.apply(sale.with("items", List.of(items.get(0))));

        assertThat(stack.mysql()
                        .sql("SELECT sku FROM items WHERE sale = ?", sale.id())
                        .query(String.class)
                        .list())
                .containsExactly(SKU);
    }

    @Test
    void aPauseOutlastsAnEditAndEveryVersionIsPublishedInOrder() {
        Sale sale = office.apply(Sale.of(3));

        office.post("/sales/" + sale.id() + "/pause").expect(200);
        office.apply(sale.with("title", "Renamed"));
        assertThat(buy(sale, 1)).containsExactly("409 paused");
        office.post("/sales/" + sale.id() + "/resume").expect(200);
        assertThat(buy(sale, 1)).containsExactly("202");

        eventually(() -> assertThat(publishedVersions(sale)).containsExactly(1, 2, 3, 4));
    }

    @Test
    void sandboxNeverChangesAndCurrencyOnlyBeforeTheFirstOrder() {
        Sale sale = office.apply(Sale.of(3));
        office.put(sale.with("sandbox", true)).expectProblem(409, "cannot_change");
        office.apply(sale.with("sandbox", false).with("currency", "JPY"));

        Purchase purchase = Purchase.byNewShopper(sale);
        stack.shop().awaitStatus(purchase.shopper(), stack.shop().buy(purchase).id(), "awaiting_payment");

        office.put(sale.with("currency", "EUR")).expectProblem(409, "cannot_change");
    }

    @Test
    void ofEditorsWhoCreateOneSaleAtOnceOnlyOneWins() {
        Sale sale = Sale.of(3);
        List<CompletableFuture<String>> verdicts = IntStream.range(0, 6)
                .mapToObj(editor -> office.call("PUT", "/sales/" + sale.id())
                        .header("If-Match", "\"0\"")
                        .json(sale.with("title", "Editor " + editor).document()))
                .map(call ->
                        CompletableFuture.supplyAsync(() -> call.send().verdict(), task -> new Thread(task).start()))
                .toList();

        assertThat(verdicts.stream().map(CompletableFuture::join))
                .containsOnly("201", "412 version_conflict")
                .containsOnlyOnce("201");
    }

    @Test
    void theLargestSaleReachesTheShopAndTheTopic() {
        Sale sale = Sale.of(1);
        IntStream.range(1, 10_000).forEach(n -> sale.item("鞋".repeat(50) + n, 1));

        office.put(sale).expect(201);

        stack.shop()
                .buy(Purchase.byNewShopper(sale).withItem("鞋".repeat(50) + 9_999, 1))
                .expect(202);
        eventually(() -> assertThat(publishedVersions(sale)).containsExactly(1));
    }

    @Test
    void salesAreListedByTheirStartOnePageAfterAnother() {
        Instant start = Instant.parse("9000-01-01T00:00:00Z");
        List<String> ids = Stream.of(2, 1, 0)
                .map(second -> office.apply(Sale.of(1).window(start.plusSeconds(second), start.plusSeconds(60)))
                        .id())
                .toList();

        Answer first = office.get("/sales?limit=2");
        Answer second = office.get("/sales?limit=1&after=" + first.text("next"));

        assertThat(first.json().findValuesAsString("id")).isEqualTo(ids.subList(0, 2));
        assertThat(second.json().findValuesAsString("id")).isEqualTo(ids.subList(2, 3));
    }

    private List<String> buy(Sale sale, int shoppers) {
        return Purchase.byNewShoppers(sale, shoppers).stream()
                .map(purchase -> stack.shop().buy(purchase).verdict())
                .toList();
    }

    private List<Integer> publishedVersions(Sale sale) {
        return stack.kafka().events(Log.SALES).stream()
                .filter(event -> event.path("id").asString().equals(sale.id()))
                .map(event -> event.get("version").intValue())
                .distinct()
                .toList();
    }
}
