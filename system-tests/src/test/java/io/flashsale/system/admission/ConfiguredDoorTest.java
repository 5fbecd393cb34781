package io.flashsale.system.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Call;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** What needs settings of its own, or the loss of Redis. */
class ConfiguredDoorTest {
    private static OpenIdProvider provider;
    private static Stack stack;
    private static Shop shop;

    @BeforeAll
    static void start() {
        provider = new OpenIdProvider();
        stack = Stack.sharedWithIngress(Map.of(
                "FLASHSALE_OIDC_ISSUER", provider.issuer(),
                "FLASHSALE_OIDC_CLIENT_ID", OpenIdProvider.SHOP_CLIENT,
                "FLASHSALE_PASS_LIFETIME", "3",
                "FLASHSALE_PROOF_OF_WORK_HASHES", "1000",
                "FLASHSALE_TRUSTED_PROXIES", "127.0.0.1, 192.168.0.0/16",
                "FLASHSALE_GUEST_BURST", "3",
                "FLASHSALE_GUEST_RATE", "1",
                "FLASHSALE_ADDRESS_BURST", "3",
                "FLASHSALE_ADDRESS_RATE", "1",
                "FLASHSALE_INSTANCE_RATE", "40"));
        shop = stack.shop();
    }

    @AfterAll
    static void stop() {
        provider.close();
        stack.kill(Part.INGRESS);
    }

    @Test
    void aShopperSignsInAtTheProviderAndBuysAlsoAfterItsKeyRotated() throws Exception {
        Answer signIn = shop.http().get("/api/sign-in").send().expect(200);
        assertThat(signIn.text("issuer")).isEqualTo(provider.issuer());
        Sale sale = stack.backOffice().apply(Sale.of(5));
        String before = provider.signIn("ann", signIn.text("clientId"));

        String order = buyWith(sale, before).expect(202).id();
        assertThat(shop.order("ann", order).expect(200).text("shopper")).isEqualTo("ann");

        provider.rotateKey();

        buyWith(sale, provider.signIn("bob", signIn.text("clientId"))).expect(202);
        buyWith(sale, before).expectProblem(401, "unauthenticated");
    }

    @Test
    void theProvidersTokenIsRefusedWhenAlteredOrMeantForAnotherApp() throws Exception {
        Sale sale = stack.backOffice().apply(Sale.of(5));
        String[] ann = provider.signIn("ann", OpenIdProvider.SHOP_CLIENT).split("\\.", -1);
        String[] bob = provider.signIn("bob", OpenIdProvider.SHOP_CLIENT).split("\\.", -1);
        String unsigned = Base64.getUrlEncoder().encodeToString("{\"alg\":\"none\" }".getBytes(UTF_8));

        for (String token : List.of(
                provider.signIn("ann", "another-app"),
                provider.signIn("~guest:ann", OpenIdProvider.SHOP_CLIENT),
                String.join(".", ann[0], bob[1], ann[2]),
                String.join(".", unsigned, ann[1], ""),
                String.join(".", unsigned, ann[1], ann[2]))) {
            buyWith(sale, token).expectProblem(401, "unauthenticated");
        }
        buyWith(sale, String.join(".", ann)).expect(202);
    }

    @Test
    void aRetryGetsItsOrderAfterThePassRanOutAndANewPurchaseDoesNot() {
        Sale sale = stack.backOffice().apply(Sale.of(5).limitPerShopper(5).with("admission", "proof-of-work"));
        var visitor = new Visitor(shop, sale);
        Answer pass = Patience.await("a purchase in time")
                .until(
                        visitor::earnPass,
                        earned -> visitor.buy(earned.text("pass")).isSuccess());
        String order = visitor.buy(pass.text("pass")).id();

        Patience.await("the pass to run out").until(() -> Instant.now().isAfter(Instant.parse(pass.text("expiresAt"))));

        assertThat(visitor.buy(pass.text("pass")).expectSuccess().id()).isEqualTo(order);
        visitor.inNewTab(sale).buy(pass.text("pass")).expectProblem(403, "pass_required");
        assertThat(shop.available(sale)).isEqualTo(4);
    }

    @Test
    void aTurnThatIsNotUsedGoesToTheNextAndCostsThePlace() {
        Sale sale = stack.backOffice().apply(Sale.of(1).with("admission", "waiting-room"));
        var idler = new Visitor(shop, sale);
        var next = new Visitor(shop, sale);
        Instant turnEnd = Instant.parse(idler.awaitState("admitted").text("expiresAt"));
        next.awaitState("admitted");
        var last = new Visitor(shop, sale);
        Patience.await("the turn to end").until(() -> Instant.now().isAfter(turnEnd));

        String lastPlace = placeIn(last.checkPlace());
        assertThat(placeIn(idler.checkPlace())).isGreaterThan(lastPlace);
    }

    private static String placeIn(Answer place) {
        return place.text("ticket").replaceFirst("\\..*", "");
    }

    @Test
    void losingRedisRevivesNoChallengeAndKeepsTheLinesOrderAndPace() {
        var solver = new Visitor(shop, stack.backOffice().apply(Sale.of(5).with("admission", "proof-of-work")));
        Map<String, String> solution = Visitor.solve(solver.challenge());
        solver.askForPass(solution).expect(200);
        Instant now = Instant.now();
        Sale sale = Sale.of(100).with("admission", "waiting-room").with("admitPerSecond", 1);
        stack.backOffice().apply(sale.window(now.plusSeconds(3600), now.plusSeconds(7200)));
        List<Visitor> line = new ArrayList<>(Visitor.crowd(shop, sale, 6));
        line.forEach(Visitor::checkPlace);
        stack.backOffice().post("/sales/" + sale.id() + "/pause").expectSuccess();
        stack.backOffice().apply(sale.window(now.minusSeconds(1), now.plusSeconds(7200)));
        line.addAll(Visitor.crowd(shop, sale, 4));
        List<Integer> before = line.stream().map(Visitor::position).toList();

        long lostAt = System.nanoTime();
        try (Jedis redis = stack.redis()) {
            redis.flushAll();
        }
        var newcomer = new Visitor(shop, sale);
        newcomer.checkPlace();
        IntStream.range(0, 10).forEach(i -> line.get(9 - i).checkPlace());

        assertThat(line.stream().map(Visitor::position)).containsExactlyElementsOf(before);
        assertThat(newcomer.position()).isEqualTo(11);
        solver.askForPass(solution).expectProblem(403, "challenge_failed");

        stack.backOffice().post("/sales/" + sale.id() + "/resume").expectSuccess();
        line.get(before.indexOf(1)).awaitState("admitted");
        long admitted = line.stream()
                .filter(visitor -> visitor.state().equals("admitted"))
                .count();
        // The line stands still for ten seconds, so that its front can come back, and then lets in one a second.
        long secondsMoving = Duration.ofNanos(System.nanoTime() - lostAt).toSeconds() - 10;
        assertThat(secondsMoving).isNotNegative();
        assertThat(admitted).isLessThanOrEqualTo(2 + secondsMoving);
    }

    @Test
    void behindTrustedProxiesEachClientHasItsOwnAllowanceAndCannotForgeAnother() {
        awaitLimit(() ->
                guestFrom(UUID.randomUUID() + ", 10.9.9." + System.nanoTime() % 256 + ", 203.0.113.7, 192.168.4.4"));
        guestFrom("203.0.113.8, 192.168.4.4").once().expect(200);

        awaitLimit(() -> guestFrom("2001:db8::" + Long.toHexString(System.nanoTime() & 0xffff)));
        guestFrom("2001:db8:0:1::1").once().expect(200);
    }

    @Test
    void aSignedInShopperReadsTheCatalogueWhileTheirAddressIsOverItsLimit() {
        awaitLimit(() -> shop.http().get("/api/time").header("X-Forwarded-For", "203.0.113.9"));

        for (int i = 0; i < 10; i++) {
            shop.http()
                    .get("/api/time")
                    .header("X-Forwarded-For", "203.0.113.9")
                    .bearer(shop.tokens().of("reader"))
                    .once()
                    .expect(200);
        }
    }

    @Test
    void pastItsCapacityAnInstanceSaysBusyWithAJitteredWaitAndStillAnswersPolls() {
        Sale sale = stack.backOffice().apply(Sale.of(100_000));
        Purchase early = Purchase.byNewShopper(sale);
        String order = shop.buy(early).id();
        Set<String> waits = ConcurrentHashMap.newKeySet();

        Patience.eventually(() -> {
            Crowd flood = Crowd.doing(
                    Purchase.byNewShoppers(sale, 300),
                    purchase -> shop.request(purchase).once());
            Answer poll = shop.http()
                    .get("/api/orders/" + order)
                    .bearer(shop.tokens().of(early.shopper()))
                    .once();
            flood.answers().stream()
                    .filter(answer -> answer.verdict().equals("503 busy"))
                    .forEach(answer -> waits.add(answer.header("Retry-After")));
            assertThat(flood.verdicts()).containsKeys("202", "503 busy");
            poll.expect(200);
        });
        assertThat(waits).isSubsetOf("1", "2", "3").hasSizeGreaterThan(1);
    }

    private static Answer buyWith(Sale sale, String token) {
        return shop.request(Purchase.byNewShopper(sale)).bearer(token).send();
    }

    private static Call guestFrom(String hops) {
        return shop.http().post("/api/guests").header("X-Forwarded-For", hops);
    }

    private static void awaitLimit(Supplier<Call> requests) {
        assertThat(IntStream.range(0, 50).map(_ -> requests.get().once().status()))
                .contains(200, 429);
    }
}
