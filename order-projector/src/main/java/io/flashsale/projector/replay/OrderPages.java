package io.flashsale.projector.replay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Cuts sorted versions into pages, and never between two of one order: so each page can be sifted by itself. */
final class OrderPages {
    /** About 2,500 orders. */
    private static final int PAGE_BYTES = 1 << 20;

    private final DiskSort.Run sorted;
    private final Predicate<OrderVersion> wanted;
    private @Nullable OrderVersion next;

    OrderPages(DiskSort.Run sorted, Predicate<OrderVersion> wanted) throws IOException {
        this.sorted = sorted;
        this.wanted = wanted;
        next = sorted.next();
    }

    boolean hasNext() {
        return next != null;
    }

    List<OrderVersion> next() throws IOException {
        List<OrderVersion> page = new ArrayList<>();
        for (int bytes = 0; next != null; next = sorted.next()) {
            boolean sameOrder = !page.isEmpty() && page.getLast().id().equals(next.id());
            if (bytes >= PAGE_BYTES && !sameOrder) {
                break;
            }
            // A result can be repeated any number of times, which must not make its page as long.
            boolean repeat = sameOrder && Arrays.equals(page.getLast().json(), next.json());
            if (!repeat && wanted.test(next)) {
                page.add(next);
                bytes += next.json().length;
            }
        }
        return page;
    }
}
