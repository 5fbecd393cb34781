package io.flashsale.projector.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.projector.audit.ItemCounts.Pair;
import io.flashsale.projector.order.InSale;
import io.flashsale.stockguard.catalog.ItemCount;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SuspicionsTest {
    private final Suspicions suspicions = new Suspicions();

    @Test
    void aDifferenceCountsFromTheSecondLookAndIsOverdueOnceAMinute() {
        suspicions.observe(taken(8, 5), at(0));
        assertThat(suspicions.units()).isZero();

        suspicions.observe(taken(8, 5), at(59));
        assertThat(suspicions.units()).isEqualTo(3);
        assertThat(suspicions.takeOverdue(at(59))).isEmpty();

        assertThat(suspicions.takeOverdue(at(60))).containsExactly("drop");
        assertThat(suspicions.takeOverdue(at(65))).isEmpty();
        assertThat(suspicions.units()).isEqualTo(3);
    }

    @Test
    void aSteadyStreamOfOrdersOnTheirWayIsNeverOverdue() {
        for (int second = 0; second < 300; second += 5) {
            suspicions.observe(taken(second + 2, second), at(second));

            assertThat(suspicions.takeOverdue(at(second))).isEmpty();
            assertThat(suspicions.units()).isZero();
        }
    }

    @Test
    void agreementInBetweenStartsTheMinuteAfresh() {
        suspicions.observe(taken(8, 5), at(0));
        suspicions.observe(Map.of(), at(30));
        suspicions.observe(taken(8, 5), at(60));

        assertThat(suspicions.takeOverdue(at(60))).isEmpty();
    }

    private static Map<InSale, Pair> taken(long inRedis, long inMysql) {
        return Map.of(
                new InSale("drop", "eu-42"),
                new Pair(new ItemCount(1000, inRedis, 0), new ItemCount(1000, inMysql, 0)));
    }

    private static Instant at(int second) {
        return Instant.EPOCH.plusSeconds(second);
    }
}
