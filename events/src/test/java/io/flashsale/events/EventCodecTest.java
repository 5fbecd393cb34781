package io.flashsale.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventCodecTest {
    private static final Instant AT = Instant.parse("2027-02-01T09:00:00.412Z");
    private static final OrderPlaced ORDER = placed("ann", AT);
    private static final String JSON = new String(EventCodec.encode(ORDER), UTF_8);

    @ParameterizedTest
    @ValueSource(strings = {"张伟", "\"quoted\" \\ back", "😀", " padded ", "007", "line\u2028separator"})
    void usersTextComesBackExactlyFromOneLine(String shopper) {
        String json = new String(EventCodec.encode(placed(shopper, AT)), UTF_8);

        assertThat(json).doesNotContain("\n");
        assertThat(decode(json)).isEqualTo(placed(shopper, AT));
    }

    @Test
    void timesThatShareASlotOfTheCacheStayApart() {
        new Random(1).longs(5000, 0, 3000).forEach(step -> {
            OrderPlaced order = placed("ann", AT.plusMillis(64 * step));
            assertThat(EventCodec.decode(EventCodec.encode(order), Event.class)).isEqualTo(order);
        });
    }

    @Test
    void fieldsOfALaterReleaseAreSkipped() {
        assertThat(decode(JSON.replace("\"sku\"", "\"gift\":{\"sku\":[1]},\"sku\"")))
                .isEqualTo(ORDER);
    }

    @Test
    void aTimeMayHaveAnyOffset() {
        assertThat(decode(JSON.replace("09:00:00.412Z", "10:00:00.412+01:00"))).isEqualTo(ORDER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "schemaVersion":1 | "schemaVersion":2 | schemaVersion 2
            "quantity":1      | "quantity":0      | quantity must be from 1
            "quantity":1      | "quantity":1.5    | 1.5
            "shopper":"ann"   | "shopper":null    | shopper is required
            .412Z             | .412              | time with an offset
            order.placed      | order.teleported  | order.teleported
            """)
    void anUnsoundEventIsRefusedWithItsFault(String sound, String unsound, String message) {
        assertThatExceptionOfType(UnreadableEvent.class)
                .isThrownBy(() -> decode(JSON.replace(sound, unsound)))
                .withMessageContaining(message);
    }

    @Test
    void aReaderOfATopicPassesOverWhatDoesNotBelongThere() {
        List<String> values = Arrays.asList(
                null,
                "",
                "null",
                "[]",
                JSON.substring(0, 40),
                JSON + "}",
                new String(EventCodec.encode(new RefundRequested(ORDER.orderId(), true)), UTF_8),
                JSON);

        assertThat(EventCodec.decodeReadable(
                        values, value -> value == null ? null : value.getBytes(UTF_8), OrderPlaced.class))
                .containsExactly(ORDER);
    }

    private static OrderPlaced placed(String shopper, Instant at) {
        String id = OrderIds.of(OrderIds.saleTag("drop"), 0, new byte[32]);
        return new OrderPlaced(id, "drop", "eu-42", shopper, 1, 12_900, "EUR", at);
    }

    private static Event decode(String json) {
        return EventCodec.decode(json.getBytes(UTF_8), Event.class);
    }
}
