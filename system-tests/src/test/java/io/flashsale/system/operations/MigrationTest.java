package io.flashsale.system.operations;

import static io.flashsale.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MigrationTest {
    private static final List<String> BACK_TO_THE_FIRST_RELEASE = List.of(
            "DROP TABLE order_counts",
            "ALTER TABLE items DROP KEY holding, DROP COLUMN has_holds, ADD KEY holding (held)",
            "DELETE FROM flyway_schema_history WHERE installed_rank > 4");

    @Test
    void ordersThatTheFirstReleaseStoredAreCountedAndTheirHoldsExpire() {
        Stack stack = Stack.shared();
        Sale lasting = stack.backOffice().apply(Sale.of(100));
        Sale brief = stack.backOffice().apply(Sale.of(1).paymentWindow(Duration.ofSeconds(2)));
        new Books(stack, lasting)
                .awaitExactly(Crowd.buying(stack.shop(), Purchase.byNewShoppers(lasting, 7))
                        .orderIds());
        Purchase unpaid = Purchase.byNewShopper(brief);
        String order = stack.shop().buy(unpaid).expect(202).id();
        eventually(() -> assertThat(stack.mysql().orders(brief)).hasSize(1));
        stack.kill(Part.PROJECTOR);
        BACK_TO_THE_FIRST_RELEASE.forEach(sql -> stack.mysql().sql(sql).update());

        stack.up();

        assertThat(stack.backOffice()
                        .get("/sales/" + lasting.id() + "/live")
                        .expect(200)
                        .json()
                        .at("/funnel/ordered")
                        .asInt())
                .isEqualTo(7);
        stack.shop().awaitStatus(unpaid.shopper(), order, "expired");
    }

    /** A short socket time-out and a locked table stand in for many millions of orders. */
    @Test
    @Tag("slow")
    @Tag("own-stack")
    void aMigrationOutlastsTheTimeOutThatEndsOtherQueries() throws SQLException {
        try (Stack stack = Stack.startImpatientWithMysql()) {
            stack.kill(Part.PROJECTOR);
            BACK_TO_THE_FIRST_RELEASE.forEach(sql -> stack.mysql().sql(sql).update());

            CompletableFuture<Void> restart;
            try (var _ = stack.mysql().lockOrders()) {
                restart = CompletableFuture.runAsync(stack::up);
                eventually(() -> assertThat(stack.mysql()
                                .sql("SELECT id FROM information_schema.processlist"
                                        + " WHERE info LIKE 'INSERT INTO order_counts%' AND time > 8")
                                .query(Long.class)
                                .list())
                        .hasSize(1));
            }

            assertThat(restart).succeedsWithin(Patience.LIMIT);
        }
    }
}
