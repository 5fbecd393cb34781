package io.flashsale.events;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks of single values, each failing with an {@link InvalidField}. They run per order, so none uses a regex. */
public final class Fields {
    private static final Instant END_OF_TIME = Instant.parse("9999-01-01T00:00:00Z");

    private Fields() {}

    public static void require(boolean holds, String field, String problem) {
        if (!holds) {
            throw new InvalidField(field, problem);
        }
    }

    public static <T> T present(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidField(field, "is required");
        }
        return value;
    }

    /** Text that every store keeps exactly: a lone surrogate would turn into '?' and merge two different ids. */
    public static String text(String field, @Nullable String value, int maxChars) {
        String text = present(field, value);
        if (text.isEmpty() || text.length() > maxChars) {
            throw new InvalidField(field, "must have 1 to " + maxChars + " characters");
        }
        for (int i = 0; i < text.length(); ) {
            int point = text.codePointAt(i);
            boolean loneSurrogate = point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
            require(!Character.isISOControl(point) && !loneSurrogate, field, "must not hold control characters");
            i += Character.charCount(point);
        }
        return text;
    }

    public static void range(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw new InvalidField(field, "must be from " + min + " to " + max);
        }
    }

    public static void time(String field, @Nullable Instant value) {
        Instant time = present(field, value);
        require(time.getEpochSecond() >= 0 && time.isBefore(END_OF_TIME), field, "must be in the years 1970 to 9998");
    }

    public static void currency(String field, @Nullable String value) {
        String code = present(field, value);
        boolean sound = code.length() == 3;
        for (int i = 0; sound && i < code.length(); i++) {
            sound = code.charAt(i) >= 'A' && code.charAt(i) <= 'Z';
        }
        require(sound, field, "must be an ISO 4217 code such as EUR");
    }

    public static void saleId(String field, @Nullable String value) {
        require(
                isSaleId(present(field, value)),
                field,
                "must be up to 64 ASCII letters, digits, '-', '_' or '.', and start with a letter or digit");
    }

    public static boolean isSaleId(String id) {
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            boolean alphanumeric = c < 128 && Character.isLetterOrDigit(c);
            if (!alphanumeric && (i == 0 ? c != Practice.MARK : c != '-' && c != '_' && c != '.')) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= Limits.SALE_ID_CHARS;
    }
}
