package io.flashsale.system.admission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PassTest {
    private final Stack stack = Stack.shared();
    private final Shop shop = stack.shop();

    @Test
    void noKindOfSaleGivesAPassOrChallengeBeforeItsStart() {
        for (String admission : List.of("open", "proof-of-work", "arithmetic", "waiting-room")) {
            Instant start = Instant.now().plus(Duration.ofHours(1));
            Sale sale = Sale.of(5).with("admission", admission).window(start, start.plusSeconds(60));
            var visitor = new Visitor(shop, stack.backOffice().apply(sale));

            visitor.post("passes").send().expectProblem(409, "not_started");
            visitor.challenge().expectProblem(409, "not_started");
        }
    }

    @Test
    void anOpenSaleSimplyGivesAPass() {
        var visitor = new Visitor(shop, sale("open"));

        visitor.buy(visitor.post("passes").send().expect(200).text("pass")).expect(202);
        visitor.challenge().expectProblem(409, "other_admission");
        visitor.post("place").send().expectProblem(409, "other_admission");
    }

    @Test
    void aPassIsNoUseToAnotherShopperOrSaleOrOnceAltered() {
        Sale sale = sale("proof-of-work");
        var holder = new Visitor(shop, sale);
        String pass = holder.earnPass().text("pass");

        shop.buy(Purchase.of(sale, holder.name())).expectProblem(403, "pass_required");
        new Visitor(shop, sale).buy(pass).expectProblem(403, "pass_required");
        holder.inNewTab(sale("proof-of-work")).buy(pass).expectProblem(403, "pass_required");
        for (String altered : List.of("9" + pass, pass + "A", ".", "x")) {
            holder.buy(altered).expectProblem(403, "pass_required");
        }
        holder.buy(pass).expect(202);
    }

    @Test
    void aSolvedChallengeIsGoodOnceAndOnlyForItsShopperAndSale() {
        Sale sale = sale("proof-of-work");
        var solver = new Visitor(shop, sale);
        Map<String, String> solution = Visitor.solve(solver.challenge());

        new Visitor(shop, sale).askForPass(solution).expectProblem(403, "challenge_failed");
        solver.inNewTab(sale("proof-of-work")).askForPass(solution).expectProblem(403, "challenge_failed");
        assertThat(Crowd.doing(Collections.nCopies(8, solution), solver::askForPass)
                        .verdicts())
                .isEqualTo(Map.of("200", 1L, "403 challenge_failed", 7L));
    }

    @Test
    void aMissingWrongOrMangledSolutionGetsNoPass() {
        var visitor = new Visitor(shop, sale("proof-of-work"));

        visitor.post("passes").send().expectProblem(403, "challenge_failed");
        visitor.askForPass(Visitor.solution(visitor.challenge(), -1)).expectProblem(403, "challenge_failed");
        for (String mangled : List.of("", "not base64!", "e30=", "bnVsbA==")) {
            visitor.askForPass(Map.of("altcha", mangled)).expectProblem(403, "challenge_failed");
        }
        visitor.askForPass(Map.of("challenge", "1.2.3", "answer", 4)).expectProblem(403, "challenge_failed");
        assertThat(visitor.askForPass(Map.of("challenge", "1.2.3")).expect(400).text("field"))
                .isEqualTo("answer");
    }

    @Test
    void aSumIsShownAsAPictureAndAllowsOneTry() throws Exception {
        var visitor = new Visitor(shop, sale("arithmetic"));
        Answer first = visitor.challenge().expect(200);
        byte[] png = Base64.getDecoder().decode(first.text("picture").replace("data:image/png;base64,", ""));
        assertThat(ImageIO.read(new ByteArrayInputStream(png)).getWidth()).isEqualTo(200);

        visitor.askForPass(answerTo(first, 1)).expectProblem(403, "challenge_failed");
        visitor.askForPass(answerTo(first, 0)).expectProblem(403, "challenge_failed");

        Map<String, Object> right = answerTo(visitor.challenge(), 0);
        visitor.buy(visitor.askForPass(right).expect(200).text("pass")).expect(202);
        visitor.askForPass(right).expectProblem(403, "challenge_failed");
    }

    @Test
    void anArithmeticSaleHasAWayThroughThatNeedsNoSight() {
        var visitor = new Visitor(shop, sale("arithmetic"));
        Answer challenge = visitor.post("challenges?kind=proof-of-work").send();

        visitor.buy(visitor.askForPass(Visitor.solve(challenge)).expect(200).text("pass"))
                .expect(202);
    }

    @Test
    void aGuestGetsThroughOnlyWhereTheSaleAllowsGuests() {
        String guest = shop.http().post("/api/guests").send().text("token");
        Sale welcoming = stack.backOffice().apply(Sale.of(5).with("allowGuests", true));

        new Visitor(shop, welcoming).post("passes").bearer(guest).send().expect(200);
        new Visitor(shop, sale("open")).post("passes").bearer(guest).send().expectProblem(401, "unauthenticated");
        new Visitor(shop, sale("waiting-room"))
                .post("place")
                .bearer(guest)
                .send()
                .expectProblem(401, "unauthenticated");
    }

    private Sale sale(String admission) {
        return stack.backOffice().apply(Sale.of(5).with("admission", admission));
    }

    /** A test cannot read the picture, so it works the total out from the shop's secret. */
    private Map<String, Object> answerTo(Answer challenge, int error) throws Exception {
        byte[] key = hmac(stack.setting("FLASHSALE_SIGNING_SECRET").getBytes(UTF_8), "arithmetic sums");
        int total = 20
                + Math.floorMod(
                        ByteBuffer.wrap(hmac(key, challenge.text("challenge"))).getInt(), 80);
        return Map.of("challenge", challenge.text("challenge"), "answer", total + error);
    }

    private static byte[] hmac(byte[] key, String text) throws Exception {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        return mac.doFinal(text.getBytes(UTF_8));
    }
}
