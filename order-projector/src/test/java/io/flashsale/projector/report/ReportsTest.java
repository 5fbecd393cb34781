package io.flashsale.projector.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.projector.replay.TimeRange;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ReportsTest {
    private final Semaphore mayFinish = new Semaphore(0);
    private final AtomicInteger counts = new AtomicInteger();
    private volatile Instant now = Instant.EPOCH;

    @AutoClose
    private final Reports reports = new Reports(this::count, () -> now, Duration.ofMillis(20));

    @Test
    void aQuickCountIsMadeAnewForEveryRequest() throws InterruptedException {
        mayFinish.release(1000);

        assertThat(fresh().report().title()).isNotEqualTo(fresh().report().title());
    }

    @Test
    void aSlowCountHoldsNoRequestAndStandsForAWhile() throws InterruptedException {
        assertThat(ask()).isEmpty();
        assertThat(ask()).isEmpty();

        now = now.plusSeconds(10);
        mayFinish.release();
        Report first = fresh().report();
        assertThat(first.title()).isEqualTo("count 1");

        now = now.plusSeconds(40);
        assertThat(ask()).contains(new Reports.Answer(first, false));

        now = now.plusSeconds(20);
        assertThat(ask()).contains(new Reports.Answer(first, true));
        now = now.plusSeconds(10);
        mayFinish.release();
        assertThat(fresh().report().title()).isEqualTo("count 2");
    }

    private Optional<Reports.Answer> ask() throws InterruptedException {
        return reports.ask("drop", TimeRange.ALWAYS);
    }

    private Reports.Answer fresh() throws InterruptedException {
        Optional<Reports.Answer> answer;
        do {
            answer = ask().filter(given -> !given.stale());
        } while (answer.isEmpty());
        return answer.get();
    }

    private Report count(String sale, TimeRange range) {
        mayFinish.acquireUninterruptibly();
        String title = "count " + counts.incrementAndGet();
        return new Report(
                sale, title, "EUR", null, now, now, null, null, now, null, null, null, 0, 0, 0, null, 0, List.of(), 1,
                List.of(), List.of());
    }
}
