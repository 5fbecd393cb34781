package io.flashsale.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Checkout;
import io.flashsale.system.harness.Json;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * An unpacked release runs two ingress instances behind the gateway. Services and gateway get the settings that
 * docker-compose.yml gives them, but for the addresses. Tests that kill instances come last.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
@Tag("own-stack")
class ReleaseTest {
    private static final Part SECOND_INGRESS = new Part("ingress-2");
    private static final List<String> ADDRESSES =
            List.of("FLASHSALE_KAFKA", "FLASHSALE_REDIS_URL", "FLASHSALE_MYSQL_URL", "FLASHSALE_SHOP_URL");

    @TempDir
    static Path folder;

    private static Path release;
    private static Stack stack;
    private static Map<String, String> gatewaySettings;
    private static Gateway gateway;

    @BeforeAll
    static void unpackAndStart() throws Exception {
        String script = Checkout.ROOT.resolve("scripts/release").toString();
        String archive = Outcome.of(new ProcessBuilder(script, folder.toString()))
                .succeeded()
                .out()
                .strip();
        release = Files.createDirectory(folder.resolve("release"));
        Outcome.of(new ProcessBuilder("tar", "-xzf", archive, "--strip-components=1", "-C", release.toString()))
                .succeeded();

        Compose compose = Compose.withNewSecrets(folder);
        Map<String, String> settings = new HashMap<>(compose.environment("projector"));
        settings.putAll(compose.environment("ingress-1"));
        ADDRESSES.forEach(settings::remove);
        settings.put("FLASHSALE_JAVA_OPTS", settings.remove("JDK_JAVA_OPTIONS") + " -XX:TieredStopAtLevel=1");
        stack = Stack.startInstalled(release.resolve("bin/flashsale"), settings, "--ingress", "2");

        gatewaySettings = compose.environment("gateway");
        gatewaySettings.computeIfPresent(
                "GATEWAY_SERVERS",
                (_, servers) -> servers.replace("ingress-1:8080", "127.0.0.1:" + stack.port())
                        .replace("ingress-2:8080", "127.0.0.1:" + (stack.port() + 2)));
        gateway = new Gateway(release, folder.resolve("gateway"), gatewaySettings);
    }

    @AfterAll
    static void stop() {
        if (gateway != null) {
            gateway.close();
        }
        if (stack != null) {
            stack.close();
        }
    }

    @Test
    @Order(1)
    void theGatewayServesTheAppAndKeepsTheRestPrivate() {
        Answer page = gateway.get("/sales/any").expect(200);
        assertThat(page.header("Content-Security-Policy")).contains("default-src 'self'");
        Matcher script = Pattern.compile("/assets/[^\"]+\\.js").matcher(page.body());
        assertThat(script.find()).isTrue();

        Answer asset = gateway.send(gateway.request(script.group()).header("Accept-Encoding", "gzip"))
                .join()
                .expect(200);
        assertThat(asset.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(asset.header("Cache-Control")).contains("immutable");
        gateway.get("/actuator/health").expect(404);
        gateway.get("/api/admin/sales").expect(404);
    }

    @Test
    @Order(2)
    void theCatalogueIsCachedBrieflyWhateverTheQuery() {
        Sale sale = stack.backOffice().apply(Sale.of(5));
        String path = "/api/sales/" + sale.id();
        Patience.eventually(
                () -> assertThat(gateway.get(path + "?" + System.nanoTime()).header("X-Cache"))
                        .isEqualTo("HIT"));

        stack.backOffice().apply(sale.with("title", "Renamed"));

        Patience.eventually(() -> assertThat(gateway.get(path).text("title")).isEqualTo("Renamed"));
    }

    @Test
    @Order(3)
    void anAddressPastItsLimitAndAFleetAtItsCapAreRefusedAtTheGateway() throws Exception {
        Map<String, String> tight = new HashMap<>(gatewaySettings);
        tight.putAll(Map.of("GATEWAY_ADDRESS_RATE", "1", "GATEWAY_ADDRESS_BURST", "10", "GATEWAY_FLEET_CAP", "2"));
        Sale sale = stack.backOffice().apply(Sale.of(5));
        try (var strict = new Gateway(release, folder.resolve("strict"), tight)) {
            stack.freeze(Part.INGRESS);
            stack.freeze(SECOND_INGRESS);
            List<CompletableFuture<Answer>> three = IntStream.range(0, 3)
                    .mapToObj(n -> strict.send(purchase(strict, sale, "shopper-" + n)))
                    .toList();
            ((Answer) CompletableFuture.anyOf(three.toArray(CompletableFuture[]::new))
                            .join())
                    .expectProblem(503, "busy");
            stack.up();
            three.forEach(CompletableFuture::join);

            Answer refused = IntStream.range(0, 200)
                    .mapToObj(_ -> strict.get("/api/time"))
                    .filter(answer -> !answer.isSuccess())
                    .findFirst()
                    .orElseThrow();
            assertThat(refused.expectProblem(429, "rate_limited").retryAfter()).isPositive();
        }
    }

    @Test
    @Order(4)
    void aSaleSellsOutThroughTheGatewayWhileAnInstanceIsDead() {
        Sale sale = stack.backOffice().apply(Sale.of(8));
        stack.kill(Part.INGRESS);

        List<Answer> answers = IntStream.range(0, 12)
                .mapToObj(n -> Patience.await("a final answer")
                        .until(
                                () -> gateway.send(purchase(gateway, sale, "shopper-" + n))
                                        .join(),
                                answer -> answer.status() != 503))
                .toList();

        assertThat(answers.subList(8, 12)).allSatisfy(answer -> answer.expectProblem(409, "sold_out"));
        stack.up();
        new Books(stack, sale)
                .awaitExactly(answers.subList(0, 8).stream().map(Answer::id).toList());
    }

    @Test
    @Order(5)
    void withNoInstanceLeftPeopleGetTheBusyPageAndProgramsAnUnknownOutcome() {
        stack.kill(Part.INGRESS, SECOND_INGRESS);

        assertThat(gateway.get("/orders").expect(503).body()).contains("The shop is busy");
        gateway.send(purchase(gateway, Sale.of(1), "shopper")).join().expectProblem(503, "outcome_unknown");
    }

    private static HttpRequest.Builder purchase(Gateway through, Sale sale, String shopper) {
        return through.request("/api/sales/" + sale.id() + "/orders")
                .header("Authorization", "Bearer " + stack.tokens().of(shopper))
                .header("Idempotency-Key", "first")
                .POST(BodyPublishers.ofString(Json.write(Map.of("sku", Sale.SKU, "quantity", 1))));
    }
}
