package io.flashsale.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CachedTimesTest {
    private static final Instant SALE = Instant.parse("2027-03-01T09:00:00Z");

    private final Random random = new Random(1);

    @Test
    void timesAreWrittenAsTheJdkWritesThemAndReadBack() {
        List<Supplier<Instant>> kinds = List.of(
                () -> SALE.plusMillis(random.nextInt(180_000)),
                () -> SALE.plusSeconds(random.nextInt(180)),
                () -> SALE.plusNanos(random.nextInt()),
                // From before the year 0 to beyond 9999, and far more minutes than the tables hold.
                () -> Instant.ofEpochMilli(random.nextLong(-100_000_000_000_000L, 300_000_000_000_000L)));
        kinds.stream().flatMap(kind -> Stream.generate(kind).limit(10_000)).forEach(time -> {
            assertThat(CachedTimes.format(time)).isEqualTo(time.toString());
            assertThat(CachedTimes.parse(time.toString())).isEqualTo(time);
        });
    }

    @Test
    void aTimeWithAnyOneCharacterChangedIsReadOrRefusedAsByTheJdk() {
        for (String time : List.of("2027-02-28T23:59:50.120Z", "2028-02-20T20:00:09.999Z")) {
            for (int at = 0; at < time.length(); at++) {
                for (char other : "0123456789+-:., TtZz/\u0663".toCharArray()) {
                    String text = time.substring(0, at) + other + time.substring(at + 1);
                    assertThat(unlessRefused(() -> CachedTimes.parse(text)))
                            .as(text)
                            .isEqualTo(unlessRefused(
                                    () -> OffsetDateTime.parse(text).toInstant()));
                }
            }
        }
    }

    private static Optional<Instant> unlessRefused(Supplier<Instant> parse) {
        try {
            return Optional.of(parse.get());
        } catch (DateTimeParseException _) {
            return Optional.empty();
        }
    }
}
