package io.flashsale.system.backoffice;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.BackOffice;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ImportTest {
    private static final String HEADER = "sku,title,price,stock\n";

    private final Stack stack = Stack.shared();
    private final BackOffice office = stack.backOffice();

    @Test
    void aSpreadsheetsFileReplacesTheItemsAndKeepsTheirPictures(@TempDir Path folder) throws IOException {
        String picture = "https://pictures.example/runner.jpg";
        Sale sale = office.apply(Sale.of(0)
                .with(
                        "items",
                        List.of(
                                Map.of("sku", "kept", "title", "Old", "priceMinor", 1, "stock", 1, "image", picture),
                                Map.of("sku", "dropped", "title", "Old", "priceMinor", 1, "stock", 1))));
        Path file = Files.writeString(
                folder.resolve("items.csv"),
                "\uFEFFWinter;;;\r\n;;;\r\nSKU;Title;Price;Stock\r\nkept;跑鞋;1.299,50;7\r\n042;Größe 42;9,9;3\r\n");

        Outcome run = stack.run("sale", "import", sale.id(), file.toString()).succeeded();

        assertThat(run.out()).contains("1 added, 1 changed, 1 removed");
        JsonNode items = office.get("/sales/" + sale.id()).json().required("items");
        assertThat(items.findValuesAsString("title")).containsExactly("跑鞋", "Größe 42");
        assertThat(items.findValuesAsString("priceMinor")).containsExactly("129950", "990");
        assertThat(items.at("/0/image").asString()).isEqualTo(picture);
        assertThat(stack.shop().available(sale, "042")).isEqualTo(3);
    }

    @Test
    void aDryRunABadRowAndATakenItemEachChangeNothing() {
        Sale sale = office.apply(Sale.of(5).with("currency", "JPY"));
        Purchase purchase = Purchase.byNewShopper(sale);
        stack.shop().awaitStatus(purchase.shopper(), stack.shop().buy(purchase).id(), "awaiting_payment");

        Answer preview = send(sale, true, HEADER + "eu-42,Runner,1299,9\n").expect(200);
        Answer ambiguous = send(sale, false, HEADER + "eu-42,Runner,1299,9\nb,Boot,\"1,299\",1\n");
        send(sale, true, HEADER + "b,Boot,1,1\n").expectProblem(409, "stock_taken");
        send(sale, false, HEADER + "b,Boot,1,1\n").expectProblem(409, "stock_taken");

        assertThat(preview.json().at("/items/0/priceMinor").asInt()).isEqualTo(1299);
        assertThat(ambiguous.expect(400).text("detail")).startsWith("row 3: price \"1,299\" is ambiguous");
        assertThat(office.get("/sales/" + sale.id()).text("version")).isEqualTo("1");
    }

    private Answer send(Sale sale, boolean dryRun, String csv) {
        return office.call("POST", "/sales/" + sale.id() + "/import?dryRun=" + dryRun)
                .body(csv)
                .header("Content-Type", "text/csv")
                .send();
    }
}
