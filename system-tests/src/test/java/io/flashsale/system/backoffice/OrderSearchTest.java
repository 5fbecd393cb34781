package io.flashsale.system.backoffice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.BackOffice;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OrderSearchTest {
    private static final Map<String, String> ORDER_OF = new LinkedHashMap<>();
    private static Sale sale;

    private final BackOffice office = Stack.shared().backOffice();

    @BeforeAll
    static void sellToFiveShoppers() {
        Stack stack = Stack.shared();
        sale = stack.backOffice().apply(Sale.of(10));
        for (String shopper : List.of("ann", "Ann", "张伟", "=1+1", "1234567890123456789")) {
            String id = stack.shop().buy(Purchase.of(sale, shopper)).expect(202).id();
            stack.shop().awaitStatus(shopper, id, "awaiting_payment");
            ORDER_OF.put(shopper, id);
        }
        stack.shop().cancel("张伟", ORDER_OF.get("张伟")).expect(202);
        stack.shop().awaitStatus("张伟", ORDER_OF.get("张伟"), "cancelled");
    }

    @Test
    void pagesHoldEveryOrderOnceWhateverItsStatus() {
        List<String> ids = new ArrayList<>();
        String after = "";
        do {
            JsonNode page = search("limit=2&after=" + after);
            ids.addAll(page.findValuesAsString("id"));
            after = page.get("next").isNull() ? "" : page.get("next").asString();
        } while (!after.isEmpty());

        assertThat(ids)
                .containsExactlyInAnyOrderElementsOf(ORDER_OF.values())
                .isEqualTo(search("").findValuesAsString("id"));
    }

    @Test
    void filtersMatchExactly() {
        ORDER_OF.forEach((shopper, id) -> {
            assertThat(search("shopper=" + URLEncoder.encode(shopper, UTF_8)).findValuesAsString("id"))
                    .containsExactly(id);
            assertThat(search("id=" + id).findValuesAsString("shopper")).containsExactly(shopper);
        });
        assertThat(search("status=cancelled").findValuesAsString("shopper")).containsExactly("张伟");
        assertThat(search("status=cancelled&shopper=ann").get("orders")).isEmpty();
    }

    @Test
    void theExportKeepsUsersTextIntactInASpreadsheet() {
        Answer export = office.get("/sales/" + sale.id() + "/orders.csv").expect(200);

        assertThat(export.header("Content-Type")).startsWith("text/csv");
        assertThat(export.body())
                .startsWith("\uFEFFid,")
                .hasLineCount(6)
                .contains(",张伟,", ",'=1+1,", ",\"=\"\"1234567890123456789\"\"\",");
    }

    @Test
    void answersHaveExactlyTheFieldsThatTheApiDescribes() {
        JsonNode schemas = office.http().get("/v3/api-docs").send().json().at("/components/schemas");
        JsonNode stored = office.get("/sales/" + sale.id()).json();
        Map<String, JsonNode> answers = Map.of(
                "Sale", stored,
                "Item", stored.at("/items/0"),
                "SaleSummary", office.get("/sales").json().at("/sales/0"),
                "OrderPage", search(""),
                "Order", office.get("/orders/" + ORDER_OF.get("ann")).json());

        answers.forEach((schema, answer) -> assertThat(answer.propertyNames())
                .as(schema)
                .containsExactlyInAnyOrderElementsOf(
                        schemas.get(schema).get("properties").propertyNames()));
    }

    private JsonNode search(String query) {
        return office.get("/sales/" + sale.id() + "/orders?" + query)
                .expect(200)
                .json();
    }
}
