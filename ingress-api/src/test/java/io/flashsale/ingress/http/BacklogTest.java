package io.flashsale.ingress.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Backlog backlog = new Backlog();

    @Test
    void aFullBacklogShedsPagesButNotHealthChecksAndRecovers() {
        assertThatThrownBy(() -> {
                    for (int i = 0; i < 100_000; i++) {
                        request("/api/sales");
                    }
                })
                .isSameAs(Refusal.BUSY);
        int full = waiting.size();

        request("/actuator/health/liveness");
        waiting.remove().run();
        waiting.remove().run();
        request("/api/sales");

        assertThat(waiting).hasSize(full);
    }

    private void request(String path) {
        backlog.execute(waiting::add, path, () -> {});
    }
}
