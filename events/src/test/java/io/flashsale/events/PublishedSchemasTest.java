package io.flashsale.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The samples stand for what topics already hold. Add to them, and never change one: a topic cannot be changed either. */
class PublishedSchemasTest {
    private static final Path SCHEMAS = Path.of("../docs/schemas");
    private static final Path SAMPLES = Path.of("src/test/resources/samples");
    private static final String CURRENT = "v" + Event.SCHEMA_VERSION;
    private static final JsonMapper JSON = JsonMapper.shared();

    record Sample(String version, String type, String json) {}

    @Test
    void everyTypeOfEventHasASchemaAndASample() throws IOException {
        List<String> types = Stream.of(
                        Event.class.getAnnotation(JsonSubTypes.class).value())
                .map(JsonSubTypes.Type::name)
                .toList();

        assertThat(SCHEMAS.resolve(CURRENT).toFile().list())
                .as("the files in docs/schemas")
                .containsExactlyInAnyOrderElementsOf(
                        types.stream().map(type -> type + ".json").toList());
        assertThat(samples())
                .filteredOn(sample -> sample.version.equals(CURRENT))
                .extracting(Sample::type)
                .as("the types in " + SAMPLES)
                .containsAll(types);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aStoredEventOfAnyVersionStillReadsAndLosesNothing(Sample sample) {
        JsonNode stored = JSON.readTree(sample.json);

        assertThat(violations(stored, schema(sample.version, sample.type))).isEmpty();
        ((ObjectNode) stored).remove("schemaVersion");
        assertThat(rewritten(sample).properties()).containsAll(stored.properties());
    }

    @ParameterizedTest
    @MethodSource("samples")
    void whatTheCodeWritesIsValidAndHasNoFieldThatItsSchemaLeavesOut(Sample sample) {
        JsonNode schema = schema(CURRENT, sample.type);
        // The published schemas allow more fields, so that readers outlive additions.
        forbidOtherFields(schema);
        ObjectNode written = rewritten(sample);

        assertThat(violations(written, schema)).isEmpty();
        assertThat(violations(written.put("email", "ann@example.com"), schema)).hasSize(1);
    }

    static List<Sample> samples() throws IOException {
        List<Sample> samples = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String version = file.getParent().getFileName().toString();
                String type = file.getFileName().toString().replace(".jsonl", "");
                Files.readAllLines(file).forEach(line -> samples.add(new Sample(version, type, line)));
            }
        }
        return samples;
    }

    private static ObjectNode rewritten(Sample sample) {
        return (ObjectNode)
                JSON.readTree(EventCodec.encode(EventCodec.decode(sample.json.getBytes(UTF_8), Event.class)));
    }

    private static JsonNode schema(String version, String type) {
        return JSON.readTree(SCHEMAS.resolve(version).resolve(type + ".json"));
    }

    private static void forbidOtherFields(JsonNode schema) {
        schema.forEach(PublishedSchemasTest::forbidOtherFields);
        if (schema.has("properties")) {
            ((ObjectNode) schema).put("additionalProperties", false);
        }
    }

    private static List<?> violations(JsonNode event, JsonNode schema) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema)
                .validate(event, context -> context.executionConfig(config -> config.formatAssertionsEnabled(true)));
    }
}
