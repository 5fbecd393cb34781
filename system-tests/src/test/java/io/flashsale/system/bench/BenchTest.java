package io.flashsale.system.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Stack;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** That the benchmark runs and polices itself. How fast the shop is does not matter here. */
class BenchTest {
    private final Stack stack = Stack.shared();

    @Test
    void aShortRunReportsEveryHeadlineFigureAndEndsItsSales() {
        Outcome run = stack.run("bench", "--seconds=1", "--warm-up=0", "--connections=2")
                .succeeded();

        assertThat(run.out())
                .containsPattern("orders/s +[1-9].* of the yardstick")
                .containsPattern("sold-out\\n +answers/s +[1-9].* of the yardstick")
                .containsPattern("click to result +p50 ")
                .containsPattern("audit +clean .items: 1, orders: [1-9]")
                .containsPattern("CPU .*ingress .*kafka .*mysql .*projector .*redis .*wrk ")
                .containsPattern("resident MiB +[1-9].*ingress [1-9].*projector [1-9]");
        assertThat(stack.mysql()
                        .sql("SELECT ends_at <= UTC_TIMESTAMP(3) FROM sales WHERE id LIKE 'bench-%'")
                        .query(Boolean.class)
                        .list())
                .as("whether each of its sales has ended")
                .containsOnly(true);
    }

    @Test
    @Tag("slow")
    void theAnalystsScenariosGetBackEveryStoredOrder() {
        Outcome run = stack.run("bench", "replay", "rebuild", "export", "--orders=1000")
                .succeeded();

        assertThat(run.out())
                .containsPattern("CSV rows/s .*\\(1,000 in")
                .containsPattern("rebuild\\n +orders/s +[1-9]")
                .containsPattern("replayed rows/s .*\\(1,000 in");
    }

    @Test
    void fastRefusalsOfTheWrongKindFailTheRun() {
        Outcome run = stack.cli()
                .with("FLASHSALE_JWT_SECRET", "not the secret that this shop was given")
                .run("bench", "sold-out", "--seconds=1", "--warm-up=0", "--connections=2");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("401 unauthenticated");
    }

    @Test
    void aShopNamedOnlyByTheShellGetsNoLoad() {
        Outcome run = stack.cli()
                .with("FLASHSALE_SHOP_URL", stack.setting("FLASHSALE_ADMIN_URL"))
                .run("bench", "sold-out", "--seconds=1", "--warm-up=0");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("FLASHSALE_SHOP_URL", "--url");
        assertThat(run.out()).isEmpty();
    }
}
