package io.flashsale.system.backoffice;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.BackOffice;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ChangeRecordTest {
    private final BackOffice office = Stack.shared().backOffice();

    @Test
    void eachChangeIsRecordedWithJustTheValuesThatDiffer() {
        Sale sale = Sale.of(5);
        IntStream.range(0, 100).forEach(i -> sale.item("size-" + i, 1));
        office.apply(sale);
        Instant start = Instant.now().minusMillis(1);

        office.apply(sale.item(Sale.SKU, 8).with("title", "冬季"));
        office.apply(sale);
        office.put(sale.with("sandbox", true)).expect(409);
        office.post("/sales/" + sale.id() + "/pause").expect(200);

        JsonNode page = office.get("/changes?limit=2&sale=" + sale.id()).json();
        assertThat(page.findValuesAsString("action")).containsExactly("sale.paused", "sale.updated");
        JsonNode update = page.at("/changes/1");
        assertThat(Instant.parse(update.path("at").asString())).isBetween(start, Instant.now());
        assertThat(update.path("differences")).containsExactlyInAnyOrderElementsOf(Json.read("""
                [{"field": "version", "before": 1, "after": 2},
                 {"field": "title", "before": "Winter drop", "after": "冬季"},
                 {"field": "items.eu-42.stock", "before": 5, "after": 8}]"""));

        JsonNode creation = office.get("/changes?sale=" + sale.id() + "&after="
                        + page.path("next").asString())
                .json()
                .at("/changes/0");
        assertThat(creation.path("differences")).hasSize(20);
        assertThat(office.get("/changes/" + creation.path("id").asString())
                        .json()
                        .findValuesAsString("field"))
                .hasSize(creation.path("differenceCount").asInt())
                .contains("title", "items.size-99");
    }
}
