package io.flashsale.system.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RehearsalTest {
    private final Stack stack = Stack.shared();

    @ParameterizedTest
    @ValueSource(strings = {"arithmetic", "waiting-room"})
    void aCrowdGoesThroughTheSalesDoorAndItsFunnelIsWhatMysqlHas(String admission) {
        Sale sale = stack.backOffice().apply(Sale.of(20).with("sandbox", true).with("admission", admission));

        Outcome run = stack.run("bench", "rehearsal", "--sale", sale.id(), "--shoppers=10", "--seconds=10")
                .succeeded();

        Map<String, Integer> funnel = funnelIn(run);
        assertThat(funnel).containsEntry("arrived", 10).containsKeys("paid", "cancelled", "awaiting payment");
        assertThat(funnel).containsAllEntriesOf(statusesInMysql(sale.id()));
    }

    @Test
    @Tag("slow")
    void byDefaultItPlaysAWholeDropOnASaleOfItsOwn() {
        Outcome run = stack.run("bench", "rehearsal").succeeded();

        String sale = run.out().split(" ", -1)[1];
        assertThat(run.out()).contains(stack.setting("FLASHSALE_SHOP_URL") + "/sales/" + sale);
        assertThat(funnelIn(run))
                .containsKeys("paid", "cancelled", "expired")
                .containsEntry("paid", statusesInMysql(sale).get("paid"));
    }

    @Test
    void aRealSaleIsRefused() {
        Sale sale = stack.backOffice().apply(Sale.of(5));

        Outcome run = stack.run("bench", "rehearsal", "--sale", sale.id());

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("is not a sandbox sale");
        assertThat(stack.shop().available(sale)).isEqualTo(5);
    }

    private static Map<String, Integer> funnelIn(Outcome run) {
        Map<String, Integer> counts = new HashMap<>();
        Matcher line = Pattern.compile("(?m)^ *([a-z ]+?) +(\\d+)  █").matcher(run.out());
        while (line.find()) {
            counts.put(line.group(1), Integer.valueOf(line.group(2)));
        }
        return counts;
    }

    private Map<String, Integer> statusesInMysql(String sale) {
        Map<String, Integer> counts = new HashMap<>();
        stack.mysql()
                .sql("SELECT status FROM orders WHERE sale = ?")
                .param(sale)
                .query(String.class)
                .list()
                .forEach(status -> counts.merge(status.replace('_', ' '), 1, Integer::sum));
        return counts;
    }
}
