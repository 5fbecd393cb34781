package io.flashsale.projector.partitions;

import java.util.Locale;

/**
 * How many partitions the measured load needs. One thread decides a partition, so partitions only ever limit how many
 * threads can work. What a thread can do shows only while it has a backlog; without one, there is no reason to grow.
 */
record Recommendation(int partitions, String reason) {
    private static final double SHORTEST_WINDOW_SECONDS = 3;
    private static final double BEHIND_SECONDS = 2;
    private static final double CATCH_UP_SECONDS = 60;
    private static final double HEADROOM = 1.25;

    static Recommendation of(TopicLoad orders, double windowSeconds, double oldestQueuedSeconds) {
        int count = orders.partitions().size();
        double arriving = orders.ratePerSecond();
        double drained = orders.drainedPerSecond();
        if (windowSeconds < SHORTEST_WINDOW_SECONDS) {
            return new Recommendation(count, "Rates are still being measured. Ask again in a few seconds.");
        }
        if (oldestQueuedSeconds < BEHIND_SECONDS) {
            return new Recommendation(count, "The projector keeps up with " + whole(arriving) + " inputs/s.");
        }
        if (drained == 0 || orders.threads() == 0) {
            return new Recommendation(
                    count,
                    whole((double) orders.lag()) + " inputs wait, and nothing is deciding them."
                            + " More partitions would not help: check the projector and MySQL.");
        }
        String rates = whole(arriving) + " inputs/s arrive and " + whole(drained) + "/s are decided";
        if (orders.lag() <= (drained - arriving) * CATCH_UP_SECONDS) {
            String seconds = whole(Math.ceil(orders.lag() / (drained - arriving)));
            return new Recommendation(count, rates + ", so the backlog is gone in about " + seconds + " s.");
        }
        double perThread = drained / orders.threads();
        double threads = Math.ceil((arriving * HEADROOM + orders.lag() / CATCH_UP_SECONDS) / perThread);
        String need =
                rates + ", " + whole(perThread) + "/s by each thread. Catching up takes " + whole(threads) + " threads";
        return threads <= count
                ? new Recommendation(count, need + ", so there are partitions enough: add cores or projectors.")
                : new Recommendation(
                        (int) Math.min(threads, Math.max(count, Resizer.MAX_PARTITIONS)),
                        need + ", each with a partition and a core of its own, if MySQL has room.");
    }

    private static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }
}
