package io.flashsale.projector.sale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.events.Admission;
import io.flashsale.events.InvalidField;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.StrictJson;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

class SaleRequestTest {
    private static final Instant NOW = Instant.parse("2027-01-01T00:00:00Z");
    private static final String SALE = """
            {"title": "Drop", "startsAt": "2027-02-01T10:00:00.123456+01:00", "endsAt": "2027-02-01T12:00:00Z",
             "currency": "EUR", "items": [{"sku": "a", "title": "A", "priceMinor": 100, "stock": 5},
                                          {"sku": "b", "title": "B", "priceMinor": 200, "stock": 7}]}
            """;

    @Test
    void whatIsLeftOutGetsASafeDefault() {
        SaleDefined sale = define(SALE);

        assertThat(sale.admission()).isEqualTo(Admission.PROOF_OF_WORK);
        assertThat(sale.limitPerShopper()).isEqualTo(1);
        assertThat(sale.paymentWindow()).isEqualTo(Duration.ofMinutes(10));
        assertThat(sale.allowGuests()).isFalse();
        assertThat(sale.sandbox()).isFalse();
        assertThat(sale.startsAt()).isEqualTo("2027-02-01T09:00:00.123Z");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stock": 7        | "stock": 1.5              | items[1].stock must be a whole number
            "stock": 7        | "stock": "7"              | items[1].stock must be a whole number
            "stock": 7        | "stock": ""               | items[1].stock must be a whole number
            "stock": 7        | "stock": 2147483648       | items[1].stock is out of range
            "stock": 7        | "stock": -1               | items[1].stock must be from 0
            "stock": 7        | "stock": null             | items[1].stock is required
            "stock": 7        | "stok": 7                 | items[1].stok is not a known field
            "stock": 7        | "stock": 7, "stock": 8    | items[1].stock appears twice
            "stock": 7}       | "stock": 7}, null         | items[2] is required
            "stock": 7}       | "stock": 7}, 3            | items[2] must be one JSON object
            200               | 99999999999999999999      | items[1].priceMinor is out of range
            "sku": "b"        | "sku": 42                 | items[1].sku must be text
            "sku": "b"        | "sku": "a"                | items[1].sku repeats "a"
            "title": "Drop",  | ''                        | title is required
            "EUR"             | "EUX"                     | currency must be an ISO 4217 code
            "EUR"             | "XXX"                     | currency must be an ISO 4217 code
            T12:00:00Z        | T12:00:00                 | endsAt must be a date and time with an offset
            T12:00:00Z        | T09:00:00.1239Z           | endsAt must be after startsAt
            02-01T12          | 02-30T12                  | endsAt must be a date and time
            "stock": 7}]}     | "stock": 7}]              | body is not valid JSON
            "stock": 7}]}     | "stock": 7}]} {}          | body must be one JSON object
            """)
    void aBadValueIsNamedByItsPath(String sound, String bad, String message) {
        assertThat(complaintAbout(SALE.replace(sound, bad))).startsWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            currency        | "USD"
            paused          | true
            limitPerShopper | 0
            paymentWindow   | 600
            paymentWindow   | "10m"
            paymentWindow   | "PT0.5S"
            admission       | "OPEN"
            admission       | 0
            admission       | "0"
            admission       | ""
            sandbox         | "true"
            sandbox         | 1
            timeZone        | "+01:00"
            checkoutUrl     | "javascript:alert(1)"
            checkoutUrl     | "https://shop.example/{orderid}"
            image           | "//other.example/a.png"
            image           | "/\\\\other.example/a.png"
            image           | "http://shop.example/a.png"
            """)
    void aBadSettingIsNamed(String field, String value) {
        assertThat(complaintAbout(with(field, value))).startsWith(field + " ");
    }

    @ParameterizedTest
    @CsvSource({"T17:30:00+05:30", "T17:30+0530", "T09:00:00-03", "' 13:00:00 +01:00'"})
    void aTimeMayBeSpelledInAnyFormThatIsUnambiguous(String time) {
        assertThat(define(SALE.replace("T12:00:00Z", time)).endsAt()).isEqualTo("2027-02-01T12:00:00Z");
    }

    @Test
    void linksMayPointToTheShopOrElsewhere() {
        String checkout = "https://shop.example/{sale}/pay?o={orderId}&a={amountMinor}&c={currency}";

        assertThat(define(with("checkoutUrl", '"' + checkout + '"')).checkoutUrl())
                .isEqualTo(checkout);
        assertThat(define(with("image", "\"/images/鞋.png\"")).image()).isEqualTo("/images/鞋.png");
    }

    @Test
    void anIdThatCannotNameASaleIsRefused() {
        assertThatThrownBy(() -> read(SALE).define("a b", NOW)).hasMessageStartingWith("sale must be");
    }

    @Test
    void onlyADifferenceMakesANewVersion() {
        SaleDefined first = define(SALE);
        Instant later = NOW.plusSeconds(1);

        assertThat(Revisions.next(first, read(SALE).define("drop", later), false, later))
                .isEqualTo(first);
        assertThat(Revisions.next(first, first, true, later))
                .extracting(SaleDefined::version, SaleDefined::paused, SaleDefined::updatedAt)
                .containsExactly(2, true, later);
    }

    @Test
    void onlyLoweringOrRemovingAnItemIsAReduction() {
        SaleDefined first = define(SALE);

        StockChange restock = StockChange.between(first, define(SALE.replace(": 7", ": 8")));
        assertThat(restock.reduces()).isFalse();
        assertThat(restock.stocks()).isEqualTo(Map.of("b", 8));
        assertThat(StockChange.between(first, define(SALE.replace(": 7", ": 6")))
                        .reduces())
                .isTrue();

        StockChange renamed = StockChange.between(first, define(SALE.replace("\"b\"", "\"B\"")));
        assertThat(renamed.reduces()).isTrue();
        assertThat(renamed.stocks()).containsExactly(Map.entry("B", 7), Map.entry("b", 0));
        assertThat(renamed.removed()).containsExactly("b");
    }

    private static String with(String field, String value) {
        return "{\"" + field + "\": " + value + ", " + SALE.substring(1);
    }

    private static String complaintAbout(String body) {
        try {
            return "accepted as " + define(body);
        } catch (JacksonException e) {
            return StrictJson.explain(e).getMessage();
        } catch (InvalidField e) {
            return e.getMessage();
        }
    }

    private static SaleDefined define(String body) {
        return read(body).define("drop", NOW);
    }

    private static SaleRequest read(String body) {
        return StrictJson.configure(JsonMapper.builder()).build().readValue(body, SaleRequest.class);
    }
}
