package io.flashsale.cli.sale;

import io.flashsale.cli.Failure;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.events.Topics;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A sale's file as an id and the body of its PUT. The back office judges the fields, so its rules exist once. */
record SaleFile(String id, ObjectNode body) {
    static SaleFile read(Path file, @Nullable String chosenId) {
        byte[] content = contentOf(file);
        String name = String.valueOf(file.getFileName());
        JsonNode document = name.toLowerCase(Locale.ROOT).endsWith(".json")
                ? json(file, content)
                : new SaleYaml(file).read(content);
        if (!(document instanceof ObjectNode body)) {
            throw new Failure(file + " does not hold a sale", "Give it the fields title, startsAt, items and so on");
        }
        JsonNode ownId = body.remove("id");
        if (chosenId != null) {
            return new SaleFile(checked(chosenId), body);
        }
        if (ownId != null && !ownId.isString()) {
            throw new Failure("The id in " + file + " is not text", "Put it in quotes");
        }
        return new SaleFile(checked(ownId == null ? name.replaceFirst("\\.[^.]*$", "") : ownId.asString()), body);
    }

    private static String checked(String id) {
        try {
            Fields.saleId("id", id);
            return id;
        } catch (InvalidField e) {
            throw new Failure("The sale's id \"" + id + "\" " + e.problem(), "Set `id` in the file, or pass --id", e);
        }
    }

    static byte[] contentOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(Topics.MAX_SALE_BYTES);
            if (in.read() >= 0) {
                throw new Failure(
                        file + " is larger than " + (Topics.MAX_SALE_BYTES >> 20) + " MiB", "Split the sale in two");
            }
            return content;
        } catch (NoSuchFileException e) {
            throw new Failure(file + " does not exist", "Check the path", e);
        } catch (IOException e) {
            throw new Failure("Cannot read " + file, "Name a file that you may read", e);
        }
    }

    private static JsonNode json(Path file, byte[] content) {
        try {
            return JsonMapper.shared()
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .readTree(content);
        } catch (JacksonException e) {
            String place =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new Failure(file + place + ": " + e.getOriginalMessage(), "Save it as valid JSON, in UTF-8", e);
        }
    }
}
