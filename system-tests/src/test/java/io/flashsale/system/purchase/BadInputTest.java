package io.flashsale.system.purchase;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.nimbusds.jose.Payload;
import com.nimbusds.jose.PlainObject;
import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Call;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Tokens;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test spoils one purchase. The sound one must then succeed, and in the end only the sound ones exist. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BadInputTest {
    private static final String OVERSIZED = "{\"sku\": \"eu-42\", \"quantity\": 1" + " ".repeat(32_000) + "}";

    private final Stack stack = Stack.shared();
    private final Shop shop = stack.shop();
    private final Sale sale = stack.backOffice().apply(Sale.of(100));
    private final List<String> soundOrders = new ArrayList<>();
    private Purchase purchase;

    @BeforeEach
    void aNewShopperArrives() {
        purchase = Purchase.byNewShopper(sale);
    }

    @AfterEach
    void theRefusalUsedUpNeitherKeyNorLimit() {
        soundOrders.add(shop.buy(purchase).expect(202).id());
    }

    @AfterAll
    void noRefusalTookAUnit() {
        new Books(stack, sale).awaitExactly(soundOrders);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1.5", "2147483648", "1e30", "null", "\"one\"", "true", "[1]"})
    void aQuantityThatIsNoPositiveIntegerIsRefused(String quantity) {
        assertInvalid(request().body("{\"sku\": \"eu-42\", \"quantity\": " + quantity + "}"), "quantity");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"quantity": 1}                                   | sku
            {"sku": "", "quantity": 1}                        | sku
            {"sku": {}, "quantity": 1}                        | sku
            {"sku": "eu-42", "quantity": 1, "priceMinor": 1}  | priceMinor
            """)
    void aMissingMistypedOrUnknownFieldIsNamed(String body, String field) {
        assertInvalid(request().body(body), field);
    }

    @ParameterizedTest
    @ValueSource(strings = {"eu-99", "EU-42", "eu-42 "})
    void anUnknownSkuIsNamed(String sku) {
        Answer answer = shop.buy(purchase.withItem(sku, 1));

        assertThat(answer.verdict()).isIn("400 invalid_request", "404 not_found");
        assertThat(answer.text("detail")).contains("sku");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{", "null", "[]", "sku=eu-42", "{\"sku\": \"eu-42\", \"quantity\": 1} {}"})
    void brokenJsonIsRefused(String body) {
        request().body(body).send().expectProblem(400, "invalid_request");
    }

    @Test
    void anOversizedBodyIsRefused() {
        assertTooLarge(request().body(OVERSIZED));
    }

    @Test
    void anOversizedBodyOfUndeclaredLengthIsRefused() {
        assertTooLarge(request()
                .body(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(OVERSIZED.getBytes(UTF_8)))));
    }

    @Test
    void aMissingIdempotencyKeyIsNamed() {
        assertInvalid(bareRequest().bearer(stack.tokens().of(purchase.shopper())), "Idempotency-Key");
    }

    @Test
    void anOverlongIdempotencyKeyIsNamed() {
        assertInvalid(shop.request(purchase.withKey("k".repeat(256))), "Idempotency-Key");
    }

    @Test
    void anUnknownSaleIsNotFoundAndNeverSoldOut() {
        shop.buy(Purchase.byNewShopper(Sale.of(1))).expectProblem(404, "not_found");
    }

    @Test
    void aPurchaseWithoutATokenIsUnauthenticated() {
        bareRequest().header("Idempotency-Key", purchase.key()).send().expectProblem(401, "unauthenticated");
    }

    @ParameterizedTest
    @MethodSource
    void aBadTokenIsUnauthenticated(String token) {
        request().bearer(token).send().expectProblem(401, "unauthenticated");
    }

    Stream<Named<String>> aBadTokenIsUnauthenticated() {
        Tokens tokens = stack.tokens();
        Instant future = Instant.now().plusSeconds(3600);
        Map<String, Object> claims = Tokens.claims("nobody", future);
        return Stream.of(
                named("forged", new Tokens("another secret, of sufficient length").sign(claims)),
                named(
                        "expired",
                        tokens.sign(Tokens.claims("nobody", Instant.now().minusSeconds(3600)))),
                named("unsigned", new PlainObject(new Payload(claims)).serialize()),
                named("stripped of its signature", tokens.sign(claims).replaceAll("[^.]+$", "")),
                named("without an expiry", tokens.sign(Map.of("sub", "nobody"))),
                named("without a shopper", tokens.sign(Map.of("exp", future.getEpochSecond()))),
                named("for an empty shopper", tokens.of("")),
                named("for a shopper too long to store", tokens.of("s".repeat(256))),
                named("the admin's", stack.backOffice().token()),
                named("no token at all", "a.b.c"));
    }

    private Call request() {
        return shop.request(purchase);
    }

    private Call bareRequest() {
        return shop.http().post("/api/sales/" + sale.id() + "/orders").json(Map.of("sku", Sale.SKU, "quantity", 1));
    }

    private static void assertInvalid(Call request, String field) {
        assertThat(request.send().expectProblem(400, "invalid_request").text("detail"))
                .contains(field);
    }

    private static void assertTooLarge(Call request) {
        Answer answer = request.send();
        assertThat(answer.verdict()).isIn("400 invalid_request", "413 invalid_request");
        assertThat(answer.text("detail")).contains("body");
    }
}
