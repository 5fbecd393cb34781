package io.flashsale.stockguard.segment;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.stockguard.segment.Sharing.Move;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SharingTest {
    @Test
    void theFirstShopperOfASegmentBringsItAnEvenShare() {
        assertThat(Sharing.plan(new long[] {1001, 0, 0, 0}, new long[] {0, 0, 1, 0}))
                .containsExactly(new Move(0, 2, 251));
    }

    @Test
    void aQuantityAboveAnyOneSegmentsRestIsGatheredFromSeveral() {
        assertThat(Sharing.plan(new long[] {1, 2, 1, 1}, new long[] {0, 0, 0, 5}))
                .containsExactlyInAnyOrder(new Move(0, 3, 1), new Move(1, 3, 2), new Move(2, 3, 1));
    }

    @Test
    void everyNeedIsMetWheneverTheSaleHasTheUnitsAndNobodyGivesWhatItLacks() {
        var random = new Random(8);
        for (int example = 0; example < 20_000; example++) {
            int segments = 2 + random.nextInt(15);
            long[] free = random.longs(segments, -1, 2 + random.nextInt(40)).toArray();
            long[] needs = new long[segments];
            long unclaimed = Arrays.stream(free).sum();
            for (int claim = 0; claim < 5 && unclaimed > 0; claim++) {
                long units = 1 + random.nextLong(unclaimed);
                needs[random.nextInt(segments)] += units;
                unclaimed -= units;
            }
            String start = Arrays.toString(free) + " for " + Arrays.toString(needs);

            for (Move move : Sharing.plan(free.clone(), needs)) {
                assertThat(move.units()).as(start).isBetween(1L, free[move.giver()]);
                free[move.giver()] -= move.units();
                free[move.receiver()] += move.units();
            }

            for (int segment = 0; segment < segments; segment++) {
                if (needs[segment] > 0) {
                    assertThat(free[segment]).as(start).isGreaterThanOrEqualTo(needs[segment]);
                }
            }
        }
    }
}
