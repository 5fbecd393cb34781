package io.flashsale.events;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/**
 * ISO 8601 times, whose minutes are remembered in small tables. All orders of a sale share a few minutes, and formatting
 * or parsing a time anew costs more than all the rest of an event. Threads race on the slots, which is safe: entries are
 * immutable.
 */
public final class CachedTimes extends SimpleModule {
    private static final long serialVersionUID = 1L;

    /** A prime, or times that lie a round payment window apart would push each other out. */
    private static final int SLOTS = 4093;

    /** How nearly every time of an order is spelled, where 0 stands for any digit. */
    private static final String USUAL = "0000-00-00T00:00:00.000Z";

    private static final int MINUTE_CHARS = "0000-00-00T00:00".length();
    private static final int NANOS_PER_MILLI = 1_000_000;

    private record Minute(long epochSecond, String text) {}

    private static final Minute[] BY_NUMBER = new Minute[SLOTS];
    private static final Minute[] BY_TEXT = new Minute[SLOTS];

    public CachedTimes() {
        addSerializer(Instant.class, new ValueSerializer<>() {
            @Override
            public void serialize(Instant instant, JsonGenerator json, SerializationContext context) {
                json.writeString(format(instant));
            }
        });
        addDeserializer(Instant.class, new ValueDeserializer<>() {
            @Override
            public Instant deserialize(JsonParser json, DeserializationContext context) {
                try {
                    return parse(json.getString());
                } catch (DateTimeParseException _) {
                    return context.reportInputMismatch(this, "expected an ISO 8601 time with an offset");
                }
            }
        });
    }

    /** The same as {@link Instant#toString}. */
    public static String format(Instant instant) {
        if (instant.getNano() % NANOS_PER_MILLI != 0) {
            return instant.toString();
        }
        int second = Math.floorMod(instant.getEpochSecond(), 60);
        int milli = instant.getNano() / NANOS_PER_MILLI;
        var text = new StringBuilder(USUAL.length())
                .append(minuteAt(instant.getEpochSecond() - second).text)
                .append(second < 10 ? ":0" : ":")
                .append(second);
        if (milli > 0) {
            text.append(milli < 10 ? ".00" : milli < 100 ? ".0" : ".").append(milli);
        }
        return text.append('Z').toString();
    }

    /** The same as {@link OffsetDateTime#parse}. */
    public static Instant parse(String text) {
        if (!isUsual(text)) {
            return OffsetDateTime.parse(text).toInstant();
        }
        int second = Integer.parseInt(text, MINUTE_CHARS + 1, MINUTE_CHARS + 3, 10);
        long milli = Integer.parseInt(text, MINUTE_CHARS + 4, MINUTE_CHARS + 7, 10);
        return Instant.ofEpochSecond(
                minuteOf(text.substring(0, MINUTE_CHARS)).epochSecond + second, milli * NANOS_PER_MILLI);
    }

    private static boolean isUsual(String text) {
        if (text.length() != USUAL.length() || text.charAt(MINUTE_CHARS + 1) > '5') {
            return false;
        }
        for (int i = MINUTE_CHARS; i < USUAL.length(); i++) {
            char found = text.charAt(i);
            if ((found >= '0' && found <= '9' ? '0' : found) != USUAL.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static Minute minuteAt(long epochSecond) {
        int slot = Math.floorMod(epochSecond, SLOTS);
        Minute minute = BY_NUMBER[slot];
        if (minute == null || minute.epochSecond != epochSecond) {
            String text = Instant.ofEpochSecond(epochSecond).toString();
            minute = new Minute(epochSecond, text.substring(0, text.lastIndexOf(':')));
            BY_NUMBER[slot] = minute;
        }
        return minute;
    }

    private static Minute minuteOf(String text) {
        int slot = Math.floorMod(text.hashCode(), SLOTS);
        Minute minute = BY_TEXT[slot];
        if (minute == null || !minute.text.equals(text)) {
            minute = new Minute(OffsetDateTime.parse(text + ":00Z").toEpochSecond(), text);
            BY_TEXT[slot] = minute;
        }
        return minute;
    }
}
