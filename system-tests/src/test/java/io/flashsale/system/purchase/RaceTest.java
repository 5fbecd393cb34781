package io.flashsale.system.purchase;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RaceTest {
    private final Stack stack = Stack.shared();

    @Test
    void twentyThousandShoppersRaceForFiveHundredUnitsAndExactlyFiveHundredWin() {
        Sale sale = stack.backOffice().apply(Sale.of(500));

        Crowd crowd = Crowd.buying(stack.shop(), Purchase.byNewShoppers(sale, 20_000));

        assertThat(crowd.verdicts()).isEqualTo(Map.of("202", 500L, "409 sold_out", 19_500L));
        new Books(stack, sale).awaitExactly(crowd.orderIds());
    }

    @Test
    void oneShopperSendingAHundredRequestsHalfWithOneKeyGetsOneOrder() {
        Sale sale = stack.backOffice().apply(Sale.of(100));
        Purchase repeated = Purchase.byNewShopper(sale);
        List<Purchase> clicks = IntStream.range(0, 100)
                .mapToObj(i -> i % 2 == 0 ? repeated : repeated.withKey("other-" + i))
                .toList();

        Crowd crowd = Crowd.buying(stack.shop(), clicks);

        Set<String> orderIds = Set.copyOf(crowd.orderIds());
        assertThat(orderIds).hasSize(1);
        List<Answer> answers = crowd.answers();
        assertThat(answers)
                .filteredOn(answer -> !answer.isSuccess())
                .allSatisfy(refusal -> refusal.expectProblem(409, "limit_reached"));
        assertThat(IntStream.range(0, 50)
                        .mapToObj(i -> answers.get(2 * i).isSuccess())
                        .collect(toSet()))
                .as("the repeated key always wins or always loses")
                .hasSize(1);
        new Books(stack, sale).awaitExactly(orderIds);
        assertThat(stack.shop().available(sale)).isEqualTo(99);
    }
}
