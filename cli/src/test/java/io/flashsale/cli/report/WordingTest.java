package io.flashsale.cli.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EUR | 1290050          | 12,900.50 EUR
            JPY | 1290050          | 1,290,050 JPY
            KWD | 1290050          | 1,290.050 KWD
            EUR | 9007199254740993 | 90,071,992,547,409.93 EUR
            """)
    void moneyHasItsCurrencysDecimals(String currency, long minor, String text) {
        assertThat(Wording.of(currency, null).money(minor)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"0, 0 s", "840, 0.84 s", "10000, 10 s", "61000, 1 min 1 s", "3600000, 1 h", "90000000, 1 d 1 h"})
    void aDurationIsInItsTwoLargestUnits(long millis, String text) {
        assertThat(Wording.duration(millis)).isEqualTo(text);
    }

    @Test
    void timesAreInTheSalesZone() {
        assertThat(Wording.of("JPY", "Asia/Tokyo").time(Instant.parse("2027-02-01T20:00:00Z")))
                .isEqualTo("2 Feb 2027, 05:00:00");
    }
}
