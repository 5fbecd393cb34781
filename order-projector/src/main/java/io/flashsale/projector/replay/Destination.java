package io.flashsale.projector.replay;

import java.io.Flushable;
import java.io.IOException;
import java.util.function.Consumer;

/** Where a replay goes, a page at a time. */
public interface Destination extends Flushable {
    /**
     * @param filler runs on a thread of its own, beside those of other pages
     * @param delivery runs on the replay's thread, after that of the page before
     */
    record Page(Consumer<OrderVersion> filler, Delivery delivery) {}

    interface Delivery {
        void run() throws IOException;
    }

    Page newPage();
}
