package io.flashsale.ingress.http;

import io.flashsale.events.Fields;
import io.flashsale.events.QuickJson;
import io.flashsale.events.StrictJson;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** The shop's JSON. */
public final class Json {
    private static final JsonMapper MAPPER =
            StrictJson.configure(QuickJson.mapper()).build();

    private Json() {}

    /** Reads bodies of one type, or throws an {@code InvalidField}. */
    public record Reader<T>(Class<T> type, ObjectReader jackson) {
        public Reader<T> ignoringUnknownFields() {
            return new Reader<>(type, jackson.without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES));
        }

        public T read(byte[] body) {
            try {
                return Fields.present("body", type.cast(jackson.readValue(body)));
            } catch (JacksonException e) {
                throw StrictJson.explain(e);
            }
        }
    }

    public static <T> Reader<T> readerFor(Class<T> type) {
        return new Reader<>(type, MAPPER.readerFor(type));
    }

    public static byte[] write(Object value) {
        return MAPPER.writeValueAsBytes(value);
    }
}
