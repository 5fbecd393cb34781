package io.flashsale.projector.backoffice;

import io.flashsale.events.Fields;
import org.jspecify.annotations.Nullable;

/** The query parameters of every list: how many entries, and the {@code next} of the page before. */
public record Paging(int limit, @Nullable String after) {
    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1000;

    public Paging {
        Fields.range("limit", limit, 1, MAX_LIMIT);
    }

    public static Paging of(@Nullable Integer limit, @Nullable String after) {
        return new Paging(limit == null ? DEFAULT_LIMIT : limit, after == null || after.isEmpty() ? null : after);
    }
}
