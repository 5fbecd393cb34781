package io.flashsale.system.harness;

import static io.flashsale.system.harness.Patience.eventually;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Database.OrderRow;
import java.util.Collection;
import java.util.List;

/** What MySQL, the result topic and the shop each say of a sale with one item. */
public record Books(Stack stack, Sale sale) {
    /** Waits until all three hold these unpaid orders, no others, and the rest of the stock as available. */
    public void awaitExactly(Collection<String> orderIds) {
        assertThat(orderIds).doesNotHaveDuplicates();
        eventually(() -> assertThat(stack.mysql().orders(sale))
                .extracting(OrderRow::id)
                .as("orders in MySQL")
                .containsExactlyInAnyOrderElementsOf(orderIds));
        List<OrderRow> rows = stack.mysql().orders(sale);
        assertThat(rows).allSatisfy(row -> assertThat(row.status()).isEqualToIgnoringCase("awaiting_payment"));

        int units = rows.stream().mapToInt(OrderRow::quantity).sum();
        Database.ItemRow item = stack.mysql().item(sale, Sale.SKU);
        assertThat(item.held()).as("units held in MySQL").isEqualTo(units);

        eventually(() -> assertThat(stack.kafka().results(sale).stream()
                        .map(result -> result.required("id").asString())
                        .collect(toSet()))
                .as("orders in the result topic")
                .containsExactlyInAnyOrderElementsOf(orderIds));
        eventually(() -> assertThat(stack.shop().available(sale))
                .as("units available in the shop")
                .isEqualTo(item.stock() - units));
    }
}
