package io.flashsale.projector.backoffice;

import io.flashsale.events.Limits;
import io.flashsale.events.StrictJson;
import io.flashsale.events.Topics;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.databind.json.JsonMapper;

/** Bounds the back office's request bodies, and has them read as {@link StrictJson}. */
@Component
final class JsonBodies implements JsonFactoryBuilderCustomizer, JsonMapperBuilderCustomizer {
    static final int MAX_BODY_BYTES = Topics.MAX_SALE_BYTES;

    private static final int MAX_TOKENS = 30 * Limits.ITEMS;
    private static final int MAX_DEPTH = 16;

    @Override
    public void customize(JsonFactoryBuilder factory) {
        factory.streamReadConstraints(StreamReadConstraints.builder()
                .maxDocumentLength(MAX_BODY_BYTES)
                .maxTokenCount(MAX_TOKENS)
                .maxNestingDepth(MAX_DEPTH)
                .maxNameLength(Limits.REFERENCE_CHARS)
                .build());
    }

    @Override
    public void customize(JsonMapper.Builder json) {
        StrictJson.configure(json);
    }

    static Refusal tooLarge() {
        return Refusal.tooLarge(
                "A body may have up to %d MiB, %d JSON tokens and %d levels, and no overlong name or number"
                        .formatted(MAX_BODY_BYTES >> 20, MAX_TOKENS, MAX_DEPTH));
    }

    static Refusal explain(JacksonException failure) {
        return failure instanceof StreamConstraintsException
                ? tooLarge()
                : Refusal.invalid(StrictJson.explain(failure));
    }
}
