package io.flashsale.system.harness;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as trees, so that tests see the wire format and not the product's classes. */
public final class Json {
    private Json() {}

    public static String write(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }

    public static JsonNode read(String text) {
        return JsonMapper.shared().readTree(text);
    }
}
