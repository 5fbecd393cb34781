package io.flashsale.projector.partitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.projector.partitions.TopicLoad.PartitionLoad;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecommendationTest {
    private static final int PARTITIONS = 4;

    @Test
    void aProjectorThatKeepsUpNeedsNoMorePartitions() {
        assertThat(Recommendation.of(load(30_000, 30_000, 900, 4), 10, 0))
                .isEqualTo(new Recommendation(4, "The projector keeps up with 30,000 inputs/s."));
    }

    @Test
    void aGrowingBacklogAsksForAPartitionForEachThreadThatItNeeds() {
        // 50,000/s with a quarter to spare, and 1,000/s for the backlog, at 5,000/s a thread.
        Recommendation advice = Recommendation.of(load(50_000, 20_000, 60_000, 4), 10, 3);

        assertThat(advice.partitions()).isEqualTo(13);
        assertThat(advice.reason()).contains("5,000/s by each thread", "13 threads");
    }

    @Test
    void partitionsThatShareAThreadAskForCoresFirst() {
        Recommendation advice = Recommendation.of(load(12_000, 10_000, 60_000, 1), 10, 6);

        assertThat(advice.partitions()).isEqualTo(4);
        assertThat(advice.reason()).contains("add cores");
    }

    @Test
    void aBacklogThatWillSoonBeGoneIsLeftToDrain() {
        Recommendation advice = Recommendation.of(load(1_000, 21_000, 200_000, 4), 10, 20);

        assertThat(advice.partitions()).isEqualTo(4);
        assertThat(advice.reason()).contains("about 10 s");
    }

    @Test
    void anOutageIsNoReasonToGrow() {
        Recommendation advice = Recommendation.of(load(9_000, 0, 500_000, 4), 10, 60);

        assertThat(advice.partitions()).isEqualTo(4);
        assertThat(advice.reason()).contains("MySQL");
    }

    @Test
    void theAdviceIsNeverMoreThanAResizeAccepts() {
        assertThat(Recommendation.of(load(50_000, 4, 900_000, 4), 10, 60).partitions())
                .isEqualTo(Resizer.MAX_PARTITIONS);
    }

    private static TopicLoad load(double arriving, double drained, long lag, int threads) {
        return new TopicLoad(
                "orders",
                "projector",
                arriving,
                lag,
                IntStream.range(0, PARTITIONS)
                        .mapToObj(n -> new PartitionLoad(
                                n,
                                0,
                                arriving / PARTITIONS,
                                drained / PARTITIONS,
                                lag / PARTITIONS,
                                "thread-" + n % threads))
                        .toList());
    }
}
