package io.flashsale.cli.stack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** The files beside this class, with {@code %1$s}, {@code %2$s} and so on for values. */
final class Templates {
    private Templates() {}

    static String fill(String name, Object... values) throws IOException {
        try (InputStream template = Templates.class.getResourceAsStream(name)) {
            return new String(template.readAllBytes(), StandardCharsets.UTF_8).formatted(values);
        }
    }
}
