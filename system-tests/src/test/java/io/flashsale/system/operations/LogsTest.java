package io.flashsale.system.operations;

import static io.flashsale.system.harness.Patience.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class LogsTest {
    private final Stack stack = Stack.shared();

    @Test
    void anOrderIsFollowedThroughBothServices() {
        Purchase purchase = Purchase.byNewShopper(stack.backOffice().apply(Sale.of(1)));
        String order = stack.shop().buy(purchase).expectSuccess().id();
        stack.shop().cancel(purchase.shopper(), order).expectSuccess();
        stack.shop().awaitStatus(purchase.shopper(), order, "cancelled");

        eventually(
                () -> assertThat(stack.run("logs", "--order", order).succeeded().out())
                        .contains(
                                "Z  ingress  order acknowledged\n",
                                "Z  projector  awaiting_payment\n",
                                "Z  ingress  cancel acknowledged\n",
                                "Z  projector  cancelled\n"));
    }

    @Test
    void whatAProviderCallsAnOrderStaysOutOfTheTrail() {
        stack.paymentProvider().pay("paid: ref 12345", "payment-of-no-order", 1).expectSuccess();

        eventually(() -> assertThat(log("ingress.trail")).containsPattern("payment acknowledged:.* \\?"));
        eventually(() -> assertThat(log("ingress.trail")).doesNotContain("ref 12345"));
    }

    @Test
    void theProjectorLogsNeitherMysqlsPasswordNorBanners() throws IOException {
        String account = URI.create(stack.setting("FLASHSALE_MYSQL_URL").substring("jdbc:".length()))
                .getUserInfo();

        assertThat(log("projector")).contains("Started").doesNotContain(account, "HHH000001", "GlobalThread");
    }

    private String log(String name) throws IOException {
        return Files.readString(stack.home().resolve("logs").resolve(name + ".log"));
    }
}
