package io.flashsale.events;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Events as plain JSON objects. Unknown fields are skipped, so a later release may add some within a version. */
public final class EventCodec {
    private static final JsonMapper JSON = QuickJson.mapper()
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();
    private static final ObjectWriter WRITER = JSON.writerFor(Event.class);
    private static final ObjectReader READER = JSON.readerFor(Event.class);

    private EventCodec() {}

    public static byte[] encode(Event event) {
        return WRITER.writeValueAsBytes(event);
    }

    /** Reads an event of the expected kind, or throws {@link UnreadableEvent}. */
    public static <E extends Event> E decode(byte @Nullable [] value, Class<E> expected) {
        if (value == null) {
            throw new UnreadableEvent("the record has no value");
        }
        Event event;
        try {
            event = READER.readValue(value);
        } catch (JacksonException e) {
            throw new UnreadableEvent(
                    e.getCause() instanceof InvalidField cause
                            ? cause.field() + " " + cause.problem()
                            : e.getOriginalMessage());
        }
        if (!expected.isInstance(event)) {
            throw new UnreadableEvent("this type of event does not belong in this topic");
        }
        return expected.cast(event);
    }

    /** Reads the records of a topic that only the projector should write, passing over what someone else put there. */
    public static <R, E extends Event> List<E> decodeReadable(
            Iterable<R> records, Function<R, byte @Nullable []> value, Class<E> expected) {
        List<E> events = new ArrayList<>();
        for (R record : records) {
            try {
                events.add(decode(value.apply(record), expected));
            } catch (UnreadableEvent e) {
                System.getLogger(EventCodec.class.getName())
                        .log(
                                Level.WARNING,
                                "Passed over a record that is no {0}: {1}",
                                expected.getSimpleName(),
                                e.getMessage());
            }
        }
        return events;
    }
}
