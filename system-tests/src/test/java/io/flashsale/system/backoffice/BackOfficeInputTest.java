package io.flashsale.system.backoffice;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.BackOffice;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackOfficeInputTest {
    private final BackOffice office = Stack.shared().backOffice();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stock":5             | "stock":1.5                   | items[0].stock
            "stock":5             | "stock":"6"                   | items[0].stock
            "stock":5             | "stock":2147483648            | items[0].stock
            "stock":5             | "stock":5,"stock":6           | items[0].stock
            "stock":5             | "stock":5,"colour":"red"      | items[0].colour
            "sku":"other"         | "sku":"eu-42"                 | items[1].sku
            "endsAt":"2           | "endsAt":"1                   | endsAt
            Z"                    | "                             | startsAt
            "title":"Winter drop" | "title":                      | body
            """)
    void aBadSaleIsRefusedByItsFieldAndChangesNothing(String sound, String bad, String field) {
        Sale sale = office.apply(Sale.of(5).item("other", 7));
        String path = "/sales/" + sale.id();
        String before = office.get(path).body();

        Answer answer = office.call("PUT", path)
                .body(Json.write(sale.document()).replace(sound, bad))
                .send();

        assertThat(answer.expectProblem(400, "invalid_request").text("field")).isEqualTo(field);
        assertThat(office.get(path).body()).isEqualTo(before);
    }

    @Test
    void anOversizedBodyIsRefusedThoughItAnnouncesNoLength() {
        Sale sale = Sale.of(5);
        byte[] body = (" ".repeat((16 << 20) + 100_000) + Json.write(sale.document())).getBytes(StandardCharsets.UTF_8);

        office.call("PUT", "/sales/" + sale.id())
                .body(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .once()
                .expectProblem(413, "too_large");
        office.get("/sales/" + sale.id()).expectProblem(404, "not_found");
    }

    @Test
    void onlyTheDescriptionOfTheApiIsOpenWithoutItsToken() {
        String shopperToken = Stack.shared().tokens().of("alice");

        office.http().get("/api/admin/sales").send().expectProblem(401, "unauthenticated");
        office.http().get("/api/%61dmin/sales").send().expectProblem(401, "unauthenticated");
        office.call("GET", "/sales").bearer(shopperToken).send().expectProblem(401, "unauthenticated");
        assertThat(office.http().get("/openapi.json").send().expect(200).text("openapi"))
                .startsWith("3.1");
    }

    @Test
    void everyOtherMistakeGetsAProblemDocumentToo() {
        String sale = "/sales/" + office.apply(Sale.of(5)).id();

        office.get("/nothing").expectProblem(404, "not_found");
        office.get("/orders/nothing").expectProblem(404, "not_found");
        office.get("/sales/nothing/orders.csv").expectProblem(404, "not_found");
        office.post("/sales/nothing/pause").expectProblem(404, "not_found");
        office.call("DELETE", sale).send().expectProblem(405, "method_not_allowed");
        office.call("PUT", sale)
                .body("a=%")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .send()
                .expectProblem(415, "unsupported_media_type");
        office.call("PUT", sale).body("null").send().expectProblem(400, "invalid_request");
        for (String query : new String[] {"limit=0", "limit=many", "status=lost", "after=x"}) {
            Answer answer = office.get(sale + "/orders?" + query).expectProblem(400, "invalid_request");
            assertThat(query).startsWith(answer.text("field") + "=");
        }
    }
}
