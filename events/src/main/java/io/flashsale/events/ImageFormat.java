package io.flashsale.events;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of picture that may be uploaded. SVG is not among them, because it can hold script. */
public enum ImageFormat {
    PNG(".png", "image/png", "\\x89PNG\\r\\n\\x1a\\n.{4}IHDR"),
    JPEG(".jpg", "image/jpeg", "\\xff\\xd8\\xff"),
    WEBP(".webp", "image/webp", "RIFF.{4}WEBPVP8");

    private static final int SIGNATURE_BYTES = 16;

    private final String extension;
    private final String mediaType;
    private final Pattern signature;

    ImageFormat(String extension, String mediaType, String signature) {
        this.extension = extension;
        this.mediaType = mediaType;
        this.signature = Pattern.compile(signature, Pattern.DOTALL);
    }

    public static Optional<ImageFormat> ofContent(byte[] content) {
        String head = new String(content, 0, Math.min(content.length, SIGNATURE_BYTES), ISO_8859_1);
        return Arrays.stream(values())
                .filter(format -> format.signature.matcher(head).lookingAt())
                .findFirst();
    }

    public static Optional<ImageFormat> ofName(String name) {
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.extension))
                .findFirst();
    }

    String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }
}
