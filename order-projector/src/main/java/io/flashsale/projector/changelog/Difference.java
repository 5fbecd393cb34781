package io.flashsale.projector.changelog;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.NullNode;

/** One value that a change altered. */
record Difference(String field, JsonNode before, JsonNode after) {
    /** Compares two records or maps as JSON, field by field and at any depth. */
    static List<Difference> between(@Nullable Object before, @Nullable Object after) {
        List<Difference> found = new ArrayList<>();
        compareFields("", tree(before), tree(after), found);
        return found;
    }

    private static JsonNode tree(@Nullable Object value) {
        return value == null ? NullNode.getInstance() : JsonMapper.shared().valueToTree(value);
    }

    private static void compareFields(String prefix, JsonNode before, JsonNode after, List<Difference> found) {
        Set<String> names = new LinkedHashSet<>(after.propertyNames());
        names.addAll(before.propertyNames());
        for (String name : names) {
            JsonNode was = before.has(name) ? before.get(name) : NullNode.getInstance();
            JsonNode is = after.has(name) ? after.get(name) : NullNode.getInstance();
            if (was.isObject() && is.isObject()) {
                compareFields(prefix + name + ".", was, is, found);
            } else if (!was.equals(is)) {
                found.add(new Difference(prefix + name, was, is));
            }
        }
    }
}
