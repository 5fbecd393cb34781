package io.flashsale.projector.backoffice;

import io.flashsale.events.Fields;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The query parameters of every list: how many entries, and the {@code next} of the page before. */
public record Paging(int limit, @Nullable String after) {
    public static final String NOT_A_CURSOR = "must be the \"next\" of an earlier page";

    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1000;

    public Paging {
        Fields.range("limit", limit, 1, MAX_LIMIT);
    }

    public static Paging of(@Nullable Integer limit, @Nullable String after) {
        return new Paging(limit == null ? DEFAULT_LIMIT : limit, after == null || after.isEmpty() ? null : after);
    }

    /** The cursor of a list whose rows are numbered, and shown from the highest number down. */
    public long belowNumber() {
        Fields.require(after == null || after.matches("[0-9]{1,18}"), "after", NOT_A_CURSOR);
        return after == null ? Long.MAX_VALUE : Long.parseLong(after);
    }

    /** One more than the page holds, which tells whether another page follows. */
    public int rowsToRead() {
        return limit + 1;
    }

    public <T> List<T> page(List<T> read) {
        return read.subList(0, Math.min(limit, read.size()));
    }

    /** The {@code after} of the following page, or null on the last one. */
    public <T> @Nullable String next(List<T> read, Function<T, String> cursor) {
        return read.size() > limit ? cursor.apply(read.get(limit - 1)) : null;
    }
}
