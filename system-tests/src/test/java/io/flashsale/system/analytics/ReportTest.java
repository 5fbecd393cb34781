package io.flashsale.system.analytics;

import static io.flashsale.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Cli;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ReportTest {
    private static final String TITLE = "<script>alert(1)</script> & 冬";
    private static final Sale SALE = Sale.of(3).with("title", TITLE).with("currency", "JPY");

    private final Stack stack = Stack.shared();

    @BeforeAll
    static void sellOutThenTakeOnePaymentAndOneCancel() {
        Stack stack = Stack.shared();
        stack.backOffice().apply(SALE);
        String paid = stack.shop().buy(Purchase.of(SALE, "ann")).expect(202).id();
        String cancelled =
                stack.shop().buy(Purchase.of(SALE, "bob")).expect(202).id();
        String open = stack.shop().buy(Purchase.of(SALE, "cy")).expect(202).id();
        Purchase.byNewShoppers(SALE, 5).forEach(late -> stack.shop().buy(late).expectProblem(409, "sold_out"));
        stack.shop().awaitStatus("cy", open, "awaiting_payment");
        String payment = Json.write(Map.of(
                "type",
                "payment.succeeded",
                "orderId",
                paid,
                "paymentId",
                paid,
                "amountMinor",
                Sale.PRICE_MINOR,
                "currency",
                "JPY"));
        stack.paymentProvider().signed(paid, payment, Instant.now()).send().expectSuccess();
        stack.shop().cancel("bob", cancelled).expect(202);
        eventually(() -> {
            JsonNode report = report("").expect(200).json();
            assertThat(report.get("unmetDemand").asInt()).isEqualTo(5);
            assertThat(report.at("/funnel/awaitingPayment").asInt()).isOne();
        });
    }

    @Test
    void theFiguresAreThoseOfTheSale() {
        JsonNode report = finished("");

        assertThat(report.get("funnel").properties()).containsAll(Json.read("""
                                {"placed": 3, "rejected": 0, "confirmed": 3, "cancelled": 1, "expired": 0, "paid": 1}""").properties());
        assertThat(report.get("revenueMinor").asLong()).isEqualTo(Sale.PRICE_MINOR);
        assertThat(report.get("soldOutAfterMs").asLong())
                .isEqualTo(stack.mysql()
                        .sql(
                                "SELECT TIMESTAMPDIFF(MICROSECOND, MAX(starts_at), MAX(placed_at)) DIV 1000"
                                        + " FROM orders JOIN sales ON sales.id = sale WHERE sale = ?",
                                SALE.id())
                        .query(Long.class)
                        .single());
    }

    @Test
    void aRangeBeforeTheSaleIsEmptyAndABadOneIsNamed() {
        JsonNode report = finished("?to=2020-01-01");

        assertThat(report.at("/funnel/attempts").asInt(-1)).isZero();
        assertThat(report.get("paymentRate").isNull()).isTrue();
        assertThat(report.get("timeline")).isEmpty();
        assertThat(report("?from=noon").expectProblem(400, "invalid_request").text("field"))
                .isEqualTo("from");
        eventually(() -> stack.backOffice().get("/sales/no-such-sale/report").expectProblem(404, "not_found"));
    }

    @Test
    void anAnalystGetsASummaryAndOnePageInWhichTheTitleStaysText(@TempDir Path folder) {
        Path page = folder.resolve("report.html");
        var analyst = new Cli(Map.of(
                "FLASHSALE_HOME", folder.toString(),
                "FLASHSALE_ADMIN_URL", stack.setting("FLASHSALE_ADMIN_URL"),
                "FLASHSALE_ANALYST_TOKEN", stack.setting("FLASHSALE_ANALYST_TOKEN")));

        Outcome run = analyst.run("report", SALE.id(), "-o", page.toString()).succeeded();

        assertThat(run.out())
                .contains(TITLE, page.toString())
                .containsPattern("Revenue +12,900 JPY")
                .containsPattern("Payment rate +33.3%")
                .containsPattern("Unmet demand +5 ");
        assertThat(page)
                .content()
                .contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; 冬", "12,900 JPY")
                .containsSubsequence(
                        "Funnel",
                        "<svg",
                        "expiry rates",
                        "<svg",
                        "Orders per second",
                        "<svg",
                        "Revenue",
                        "<svg",
                        "Unmet demand",
                        "<svg",
                        "Time to sell out",
                        "<svg")
                .doesNotContain("<script", "None so far", "src=", "href=", "url(");
    }

    private static JsonNode finished(String query) {
        return Patience.await("the report")
                .until(() -> report(query).expectSuccess(), answer -> answer.status() == 200)
                .json();
    }

    private static Answer report(String query) {
        return Stack.shared().backOffice().get("/sales/" + SALE.id() + "/report" + query);
    }
}
