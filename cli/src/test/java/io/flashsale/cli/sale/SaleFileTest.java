package io.flashsale.cli.sale;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.cli.Failure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaleFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"042", "no", "1e3", "0x1F", "10.50", "12:30", "2027-02-01"})
    void aSkuStaysAsItWasTyped(String sku) throws IOException {
        assertThat(yaml("items:\n- sku: " + sku).body().at("/items/0/sku").stringValue())
                .isEqualTo(sku);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-02-01T10:00:00+01:00", "2027-02-01 10:00:00"})
    void aTimeKeepsItsOffsetAndIsNeverGivenOne(String typed) throws IOException {
        assertThat(yaml("startsAt: " + typed).body().get("startsAt").stringValue())
                .isEqualTo(typed);
    }

    @Test
    void itemsMayShareFieldsThroughAnAnchor() throws IOException {
        SaleFile sale = yaml("""
                sandbox: yes
                items:
                - &runner {sku: a, stock: 5}
                - {<<: *runner, sku: b}
                """);

        assertThat(sale.body().get("sandbox").booleanValue()).isTrue();
        assertThat(sale.body().at("/items/1/sku").stringValue()).isEqualTo("b");
        assertThat(sale.body().at("/items/1/stock").intValue()).isEqualTo(5);
    }

    @Test
    void theIdComesFromTheOptionThenTheFileThenItsName() throws IOException {
        Path withId = write("a.json", "{\"id\": \"b\"}", UTF_8);

        assertThat(SaleFile.read(withId, "c").id()).isEqualTo("c");
        assertThat(SaleFile.read(withId, null).id()).isEqualTo("b");
        assertThat(SaleFile.read(withId, "c").body().has("id")).isFalse();
        assertThat(SaleFile.read(write("drop.v2.yml", "title: x", UTF_8), null).id())
                .isEqualTo("drop.v2");
    }

    @Test
    void filesThatWindowsSavedAreReadAlike() throws IOException {
        for (Path file : new Path[] {
            write("a.yaml", "\uFEFFtitle: 冬季\r\n", UTF_8),
            write("b.yaml", "title: 冬季\r\n", UTF_16),
            write("c.JSON", "\uFEFF{\r\n\t\"title\": \"冬季\"}", UTF_8)
        }) {
            assertThat(SaleFile.read(file, null).body().get("title").stringValue())
                    .isEqualTo("冬季");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            items:\\n- stock: 010                | line 2: stock is "010"
            items:\\n- stock: 1,000              | line 2: stock is "1,000"
            items:\\n- priceMinor: 129.00        | 12900 for 129.00
            items:\\n- sku: a\\n  sku: b         | line 3: sku appears twice
            items: &all [{items: *all}]          | items is not a single value
            title: [new]                         | title is not a single value
            sandbox: maybe                       | Write true or false
            title: a\\n---\\ntitle: b            | another document
            id: winter drop                      | pass --id
            ''                                   | does not hold a sale
            """)
    void whatIsAmbiguousIsRefusedWithItsCause(String text, String message) {
        assertThatThrownBy(() -> yaml(text.replace("\\n", "\n")))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLegacyEncodingIsRefusedRatherThanGarbled() throws IOException {
        Path file = write("a.yaml", "title: Größe", ISO_8859_1);

        assertThatThrownBy(() -> SaleFile.read(file, null)).hasMessageContaining("not in UTF-8");
    }

    @Test
    void aFieldThatJsonRepeatsIsRefused() throws IOException {
        Path file = write("a.json", "{\"title\": \"a\",\n\"title\": \"b\"}", UTF_8);

        assertThatThrownBy(() -> SaleFile.read(file, null)).hasMessageContainingAll("line 2", "title");
    }

    private SaleFile yaml(String text) throws IOException {
        return SaleFile.read(write("sale.yaml", text, UTF_8), null);
    }

    private Path write(String name, String text, Charset charset) throws IOException {
        return Files.writeString(folder.resolve(name), text, charset);
    }
}
