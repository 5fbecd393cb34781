package io.flashsale.cli.sale;

import io.flashsale.cli.Failure;
import io.flashsale.events.Limits;
import io.flashsale.events.Topics;
import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.UnicodeReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns a sale's YAML into JSON. The field decides a value's type, not its looks: left to itself YAML would read the
 * sku {@code 042} as 34 and {@code no} as false, and would take a time without an offset for UTC.
 */
final class SaleYaml {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,30})");

    /** More than any item has. Aliases can repeat a mapping, so the file's size alone does not bound the result. */
    private static final int MAX_FIELDS = 30;

    private final Path file;

    SaleYaml(Path file) {
        this.file = file;
    }

    JsonNode read(byte[] content) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Topics.MAX_SALE_BYTES);
        options.setMaxAliasesForCollections(Limits.ITEMS);
        options.setMergeOnCompose(true);
        try {
            Node root = new Yaml(options).compose(new UnicodeReader(new ByteArrayInputStream(content)));
            return root instanceof MappingNode sale ? object(sale, true) : JSON.missingNode();
        } catch (MarkedYAMLException e) {
            String context = e.getContext() == null ? "" : e.getContext() + ", ";
            throw failure(e.getProblemMark(), context + e.getProblem(), "Check the indentation and the quotes");
        } catch (YAMLException e) {
            throw e.getCause() instanceof CharacterCodingException
                    ? new Failure(file + " is not in UTF-8", "Save it with that encoding", e)
                    : new Failure(file + ": " + e.getMessage(), "Save it as valid YAML, in UTF-8", e);
        }
    }

    private ObjectNode object(MappingNode mapping, boolean isSale) {
        if (mapping.getValue().size() > MAX_FIELDS) {
            throw failure(mapping.getStartMark(), "there are too many fields", "Start each item with a dash");
        }
        ObjectNode object = JSON.objectNode();
        for (NodeTuple field : mapping.getValue()) {
            String name = scalar("a field's name", field.getKeyNode()).getValue();
            if (object.has(name)) {
                throw failure(
                        field.getKeyNode().getStartMark(),
                        name + " appears twice",
                        isSale ? "Remove one" : "Remove one, or start the next item with a dash");
            }
            Node value = field.getValueNode();
            object.set(name, isSale && name.equals("items") ? items(value) : value(name, scalar(name, value)));
        }
        return object;
    }

    private ArrayNode items(Node node) {
        if (!(node instanceof SequenceNode list)) {
            throw failure(node.getStartMark(), "items is not a list", "Start each item with a dash");
        }
        ArrayNode items = JSON.arrayNode();
        for (Node entry : list.getValue()) {
            if (!(entry instanceof MappingNode item)) {
                throw failure(entry.getStartMark(), "this is not an item", "Give it sku, title, priceMinor and stock");
            }
            items.add(object(item, false));
        }
        return items;
    }

    private ScalarNode scalar(String name, Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar;
        }
        throw failure(
                node.getStartMark(),
                name + " is not a single value",
                "Check the indentation, and quote text that starts with [ or {");
    }

    private JsonNode value(String name, ScalarNode scalar) {
        if (scalar.getTag().equals(Tag.NULL)) {
            return JSON.nullNode();
        }
        return switch (name) {
            case "limitPerShopper", "admitPerSecond", "segments", "priceMinor", "stock" -> wholeNumber(name, scalar);
            case "allowGuests", "sandbox" -> flag(name, scalar);
            default -> JSON.stringNode(scalar.getValue());
        };
    }

    private JsonNode wholeNumber(String name, ScalarNode scalar) {
        if (!WHOLE_NUMBER.matcher(scalar.getValue()).matches()) {
            throw failure(
                    scalar.getStartMark(),
                    name + " is \"" + scalar.getValue() + "\"",
                    name.equals("priceMinor")
                            ? "Write minor units in digits alone, such as 12900 for 129.00"
                            : "Write a whole number, without separators or leading zeros");
        }
        return JSON.numberNode(new BigInteger(scalar.getValue()));
    }

    private JsonNode flag(String name, ScalarNode scalar) {
        return switch (scalar.getValue().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> JSON.booleanNode(true);
            case "false", "no", "off" -> JSON.booleanNode(false);
            default ->
                throw failure(scalar.getStartMark(), name + " is \"" + scalar.getValue() + "\"", "Write true or false");
        };
    }

    private Failure failure(@Nullable Mark place, String cause, String cure) {
        return new Failure(file + (place == null ? "" : ", line " + (place.getLine() + 1)) + ": " + cause, cure);
    }
}
