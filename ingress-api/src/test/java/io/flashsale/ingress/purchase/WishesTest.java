package io.flashsale.ingress.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.flashsale.events.InvalidField;
import org.junit.jupiter.api.Test;

class WishesTest {
    private final Wishes wishes = new Wishes();

    @Test
    void bodiesThatShareASlotKeepTheirOwnMeaning() {
        for (int round = 0; round < 2; round++) {
            for (int item = 0; item < 1000; item++) {
                assertThat(read("item-" + item, 2)).isEqualTo(new Wish("item-" + item, 2));
            }
        }
    }

    @Test
    void aBadBodyIsRefusedEachTime() {
        for (int round = 0; round < 2; round++) {
            assertThatExceptionOfType(InvalidField.class).isThrownBy(() -> read("eu-42", 0));
        }
    }

    private Wish read(String sku, int quantity) {
        return wishes.read(("{\"sku\":\"" + sku + "\",\"quantity\":" + quantity + "}").getBytes(UTF_8));
    }
}
