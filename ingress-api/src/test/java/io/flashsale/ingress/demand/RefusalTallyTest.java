package io.flashsale.ingress.demand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.flashsale.events.RefusalsCounted;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RefusalTallyTest {
    @Test
    void aSecondIsTakenOnceAndOnlyWhenItIsOver() {
        var tally = new RefusalTally(10);
        tally.add("drop", "eu-42", "sold_out", 7);
        tally.add("drop", "eu-42", "sold_out", 7);
        tally.add("drop", "eu-42", "sold_out", 8);

        assertThat(tally.takeBefore(8))
                .containsExactly(new RefusalsCounted("drop", "eu-42", "sold_out", Instant.ofEpochSecond(7), 2));
        assertThat(tally.takeBefore(8)).isEmpty();
    }

    @Test
    void aCrowdedTallyGivesUpItemsBeforeItGivesUpCounts() {
        var tally = new RefusalTally(2);

        assertThat(tally.add("drop", "a", "busy", 1)).isTrue();
        assertThat(tally.add("drop", "b", "busy", 1)).isTrue();
        assertThat(tally.add("drop", "c", "busy", 1)).isTrue();
        assertThat(tally.add("drop", "a", "busy", 2)).isFalse();

        assertThat(tally.takeBefore(3))
                .extracting(RefusalsCounted::sku, RefusalsCounted::count)
                .containsExactlyInAnyOrder(tuple("a", 1L), tuple(null, 2L));
    }

    @Test
    void takingWhileOthersAddLosesNothing() {
        var tally = new RefusalTally(100);
        var adding = CompletableFuture.runAsync(
                () -> IntStream.range(0, 200_000).parallel().forEach(i -> tally.add("drop", "a", "busy", i % 3)));
        long taken = 0;
        boolean last;
        do {
            last = adding.isDone();
            taken += tally.takeBefore(3).stream()
                    .mapToLong(RefusalsCounted::count)
                    .sum();
        } while (!last);

        assertThat(taken).isEqualTo(200_000);
    }
}
