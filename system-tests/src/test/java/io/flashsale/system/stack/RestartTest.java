package io.flashsale.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Images;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RestartTest {
    private final Stack stack = Stack.shared();
    private final Shop shop = stack.shop();

    @Test
    void downAndUpInMidSaleLosesNothingAndResellsNothing() {
        String picture = new Images(stack.backOffice()).uploadAny();
        Sale sale = stack.backOffice().apply(Sale.of(500).with("image", picture));
        Purchase early = Purchase.byNewShopper(sale);
        String earlyOrder = shop.buy(early).expect(202).id();
        Crowd before = Crowd.buying(shop, Purchase.byNewShoppers(sale, 299));
        assertThat(before.verdicts()).isEqualTo(Map.of("202", 299L));

        stack.down();
        Crowd meanwhile = Crowd.buying(shop, Purchase.byNewShoppers(sale, 400));
        stack.up();

        assertThat(meanwhile.verdicts()).isEqualTo(Map.of("202", 200L, "409 sold_out", 200L));
        shop.http().get(picture).send().expect(200);
        assertThat(shop.buy(early).expectSuccess().id()).isEqualTo(earlyOrder);
        shop.awaitStatus(early.shopper(), earlyOrder, "awaiting_payment");
        List<String> orderIds = new ArrayList<>(List.of(earlyOrder));
        orderIds.addAll(before.orderIds());
        orderIds.addAll(meanwhile.orderIds());
        new Books(stack, sale).awaitExactly(orderIds);
    }
}
