package io.flashsale.projector.ordersearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrderCsvTest {
    @ParameterizedTest
    @ValueSource(strings = {"alice", "张伟", "O\"Neil, Pat", "12345", "eu-42", "user7", "a@b.example", "1e5f-77"})
    void ordinaryTextIsLeftAlone(String shopper) throws IOException {
        assertThat(row(shopper, "EUR").get("shopper")).isEqualTo(shopper);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+4930123", "-2+3", "@SUM(A1)", " =1+1"})
    void aFormulaStaysText(String shopper) throws IOException {
        assertThat(row(shopper, "EUR").get("shopper")).isEqualTo("'" + shopper);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1234567890123456789", "042", "1e5", "10.50", "3-4", "MAR-10", "12:30", "true"})
    void whatASpreadsheetWouldConvertBecomesAStringLiteral(String shopper) throws IOException {
        assertThat(row(shopper, "EUR").get("shopper")).isEqualTo("=\"" + shopper + "\"");
    }

    @ParameterizedTest
    @CsvSource({"EUR, 129.00", "JPY, 12900", "KWD, 12.900"})
    void theTotalHasTheDecimalsOfItsCurrency(String currency, String total) throws IOException {
        assertThat(row("alice", currency).get("total")).isEqualTo(total);
    }

    private static CSVRecord row(String shopper, String currency) throws IOException {
        Instant time = Instant.parse("2027-02-01T09:00:00Z");
        String id = OrderIds.of(OrderIds.saleTag("drop"), 0, new byte[32]);
        var rows = new OrderCsv();
        rows.add(new OrderResult(
                id,
                "drop",
                "eu-42",
                shopper,
                1,
                12_900,
                currency,
                OrderStatus.PAID,
                2,
                time,
                false,
                0,
                null,
                false,
                time,
                time,
                time,
                List.of()));
        String file = new String(OrderCsv.header(), UTF_8) + new String(rows.bytes(), UTF_8);

        assertThat(file).startsWith("\uFEFFid,");
        try (CSVParser parser = CSVParser.parse(
                file.substring(1), CSVFormat.RFC4180.builder().setHeader().get())) {
            CSVRecord row = parser.getRecords().getFirst();
            assertThat(row.isConsistent()).isTrue();
            return row;
        }
    }
}
