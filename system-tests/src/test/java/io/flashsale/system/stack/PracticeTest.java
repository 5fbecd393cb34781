package io.flashsale.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Http;
import io.flashsale.system.harness.Log;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("own-stack")
class PracticeTest {
    @Test
    void theServicesPractiseAtStartAndLeaveNoTrace() throws Exception {
        try (Stack stack = Stack.startPrivate(Map.of("FLASHSALE_PRACTICE", "6s", "FLASHSALE_JAVA_OPTS", ""))) {
            for (String service : List.of("ingress", "projector")) {
                assertThat(Files.readString(stack.home().resolve("logs").resolve(service + ".log")))
                        .containsPattern("Practised with [1-9]")
                        .contains("compiler directives added")
                        .doesNotContain("~", "WARNING:");
            }
            for (String table : List.of("sales", "items", "orders", "order_counts")) {
                assertThat(stack.mysql()
                                .sql("SELECT COUNT(*) FROM " + table)
                                .query(Long.class)
                                .single())
                        .as(table)
                        .isZero();
            }
            for (String topic : List.of(Log.ORDERS, Log.RESULTS, Log.SALES, Log.DEAD_LETTERS, "flashsale.refusals")) {
                assertThat(stack.kafka().records(topic)).as(topic).isEmpty();
            }
            assertThat(stack.shop().http().get("/api/sales").send().json()).isEmpty();
            for (int metricsPort : List.of(stack.port() + 1, stack.port() + 7)) {
                String metrics = new Http("http://127.0.0.1:" + metricsPort)
                        .get("/actuator/prometheus")
                        .send()
                        .expect(200)
                        .body();
                assertThat(metrics.lines().filter(line -> line.matches("flashsale_\\w+_(total|count)\\b.*")))
                        .isNotEmpty()
                        .allMatch(line -> line.matches(".* 0(\\.0)?"));
            }

            Sale sale = stack.backOffice().apply(Sale.of(1));
            String order =
                    stack.shop().buy(Purchase.byNewShopper(sale)).expect(202).id();
            new Books(stack, sale).awaitExactly(List.of(order));
        }
    }
}
