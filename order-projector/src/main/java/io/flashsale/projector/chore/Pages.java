package io.flashsale.projector.chore;

import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Long readings, which are decoded or formatted on other threads while their reader fetches more. */
public final class Pages {
    /** Enough to keep a second core busy, and few enough to leave a larger machine to the orders. */
    private static final int AT_ONCE = 3;

    private Pages() {}

    /** The converted pages, in their order. It can be walked once. */
    @SuppressWarnings("StreamToIterable") // Unlike forEach, a loop may throw an IOException.
    public static <P, R> Iterable<R> converted(Stream<P> pages, Function<P, R> conversion) {
        return pages.gather(Gatherers.mapConcurrent(AT_ONCE, conversion))::iterator;
    }
}
