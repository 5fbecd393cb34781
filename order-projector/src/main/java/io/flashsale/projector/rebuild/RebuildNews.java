package io.flashsale.projector.rebuild;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** A line of JSON that {@link Rebuild} prints for the command that started it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
    @JsonSubTypes.Type(RebuildNews.Copied.class),
    @JsonSubTypes.Type(RebuildNews.Finished.class),
    @JsonSubTypes.Type(RebuildNews.Failed.class)
})
public sealed interface RebuildNews {
    record Copied(long orders) implements RebuildNews {}

    record Finished(String schema, long sales, long orders, long payments, long millis) implements RebuildNews {}

    record Failed(String cause, String cure) implements RebuildNews {}
}
