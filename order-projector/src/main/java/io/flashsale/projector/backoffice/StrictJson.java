package io.flashsale.projector.backoffice;

import io.flashsale.events.InvalidField;
import io.flashsale.events.Limits;
import io.flashsale.events.Topics;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.util.ClassUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactoryBuilder;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.type.LogicalType;

/** Reads request bodies without guessing, and says in the caller's terms which field stopped it. */
@Component
public final class StrictJson implements JsonFactoryBuilderCustomizer, JsonMapperBuilderCustomizer {
    static final int MAX_BODY_BYTES = Topics.MAX_SALE_BYTES;

    private static final int MAX_TOKENS = 30 * Limits.ITEMS;
    private static final int MAX_DEPTH = 16;
    private static final String BODY = "body";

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
        json.enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .withCoercionConfig(
                        LogicalType.Textual, text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail));
    }

    static Refusal tooLarge() {
        return Refusal.tooLarge(
                "A body may have up to %d MiB, %d JSON tokens and %d levels, and no overlong name or number"
                        .formatted(MAX_BODY_BYTES >> 20, MAX_TOKENS, MAX_DEPTH));
    }

    public static Refusal explain(JacksonException failure) {
        if (failure instanceof StreamConstraintsException) {
            return tooLarge();
        }
        String path = pathOf(failure.getPath());
        if (failure.getCause() instanceof InvalidField invalid) {
            return Refusal.invalid(append(path, invalid.field(), -1), invalid.problem());
        }
        String field = path.isEmpty() ? BODY : path;
        if (failure instanceof UnrecognizedPropertyException unknown) {
            return Refusal.invalid(
                    field,
                    "is not a known field; those here are "
                            + unknown.getKnownPropertyIds().stream()
                                    .map(String::valueOf)
                                    .sorted()
                                    .collect(Collectors.joining(", ")));
        }
        if (failure instanceof MismatchedInputException mismatch) {
            return Refusal.invalid(field, "must be " + describe(mismatch.getTargetType()));
        }
        if (failure instanceof InputCoercionException) {
            return Refusal.invalid(field, "is out of range");
        }
        // Jackson has no exception type for a repeated name, and leaves that name out of the path.
        if (failure.getOriginalMessage().startsWith("Duplicate") && failure.processor() instanceof JsonParser parser) {
            return Refusal.invalid(pathOf(parser.streamReadContext()), "appears twice");
        }
        var place = failure.getLocation();
        return Refusal.invalid(
                BODY,
                place == null
                        ? "is not valid JSON"
                        : "is not valid JSON, at line " + place.getLineNr() + ", column " + place.getColumnNr());
    }

    static String describe(@Nullable Class<?> declared) {
        Class<?> type = declared == null ? Object.class : ClassUtils.resolvePrimitiveIfNecessary(declared);
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(JsonMapper.shared()::writeValueAsString)
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        if (Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        return type == String.class ? "text" : "one JSON object";
    }

    private static String pathOf(List<JacksonException.Reference> steps) {
        String path = "";
        for (JacksonException.Reference step : steps) {
            path = append(path, step.getPropertyName(), step.getIndex());
        }
        return path;
    }

    private static String pathOf(TokenStreamContext place) {
        return place.inRoot() ? "" : append(pathOf(place.getParent()), place.currentName(), place.getCurrentIndex());
    }

    private static String append(String path, @Nullable String name, int index) {
        if (name == null) {
            return path + "[" + index + "]";
        }
        return path.isEmpty() ? name : path + "." + name;
    }
}
