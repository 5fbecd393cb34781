package io.flashsale.system.analytics;

import static io.flashsale.system.harness.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A short socket time-out and a locked table stand in for a sale of many millions. */
@Tag("slow")
@Tag("own-stack")
class LongScanTest {
    @Test
    void aReportAndAnAuditOutlastTheTimeOutThatEndsOtherQueries() throws SQLException {
        try (Stack stack = Stack.startImpatientWithMysql()) {
            Sale sale = stack.backOffice().apply(Sale.of(10));
            String path = "/sales/" + sale.id();
            new Books(stack, sale)
                    .awaitExactly(Crowd.buying(stack.shop(), Purchase.byNewShoppers(sale, 3))
                            .orderIds());

            Crowd audit;
            try (var _ = stack.mysql().lockOrders()) {
                audit = Crowd.doing(
                        List.of(path + "/audit"),
                        asked -> stack.backOffice().call("GET", asked).once());
                stack.backOffice().get(path + "/report").expect(202);
                await("both to wait for the table").until(() -> scansWaiting(stack) == 2);

                stack.backOffice().call("GET", path + "/orders").once().expectProblem(503, "busy");

                stack.backOffice().call("GET", path + "/report").once().expect(202);
            }

            assertThat(audit.answers().getFirst().expect(200).text("verdict")).isEqualTo("clean");
            await("the report")
                    .until(
                            () -> stack.backOffice()
                                    .call("GET", path + "/report")
                                    .once()
                                    .expectSuccess(),
                            report -> report.status() == 200);
        }
    }

    private static int scansWaiting(Stack stack) {
        return stack.mysql()
                .sql("SELECT COUNT(*) FROM information_schema.processlist"
                        + " WHERE state LIKE 'Waiting for table%' AND info LIKE '%placed_at%WHERE id >%'")
                .query(Integer.class)
                .single();
    }
}
