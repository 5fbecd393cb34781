package io.flashsale.ingress.admission;

import io.flashsale.events.Admission;
import io.flashsale.ingress.admission.Visit.Errand;
import io.flashsale.ingress.catalog.Sale;
import io.flashsale.ingress.http.Refusal;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.challenge.SpentChallenges;
import io.flashsale.stockguard.fence.Fence;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/**
 * Sets challenges, and trades solutions for passes. A challenge is signed for sale, shopper and Redis's epoch: setting
 * one stores nothing, and when Redis loses the spent ones, all that were set before stop counting.
 */
@Component
@SuppressWarnings("StaticAssignmentOfThrowable")
final class Challenges {
    private static final Reply FAILED = Reply.refusal(new Refusal(
            403,
            "challenge_failed",
            "The solution is missing, wrong, spent, too old or for someone else. Get a new challenge."));

    private final ProofOfWork work;
    private final Arithmetic arithmetic;
    private final Passes passes;
    private final Fence fence;
    private final SpentChallenges spent;

    Challenges(ProofOfWork work, Arithmetic arithmetic, Passes passes, Gate gate) {
        this.work = work;
        this.arithmetic = arithmetic;
        this.passes = passes;
        this.fence = new Fence(gate);
        // The extra minute allows for instances whose clocks differ.
        this.spent = new SpentChallenges(gate, AdmissionSettings.CHALLENGE_LIFETIME.plusMinutes(1));
    }

    List<Reply> serve(Sale sale, List<Visit> visits) {
        String epoch = fence.openEpoch(sale.keys().shard()).orElseThrow(() -> Refusal.BUSY);
        Admission admission = sale.terms().admission();
        List<Optional<Attempt>> attempts = visits.stream()
                .map(visit -> judge(visit.solution(), Seal.holder(visit.holder(), epoch)))
                .toList();
        List<String> ids = attempts.stream()
                .flatMap(Optional::stream)
                .map(Attempt::challengeId)
                .toList();
        Iterator<Boolean> unspent = (ids.isEmpty()
                        ? List.<Boolean>of()
                        : spent.spend(sale.keys(), epoch, ids).orElseThrow(() -> Refusal.BUSY))
                .iterator();

        List<Reply> replies = new ArrayList<>(visits.size());
        for (int i = 0; i < visits.size(); i++) {
            Visit visit = visits.get(i);
            Optional<Attempt> attempt = attempts.get(i);
            if (visit.errand() != Errand.PASS) {
                replies.add(set(admission, visit.errand(), Seal.holder(visit.holder(), epoch)));
            } else if (attempt.isPresent() && unspent.next() && attempt.get().right()) {
                replies.add(Reply.ok(passes.issue(visit)));
            } else {
                replies.add(FAILED);
            }
        }
        return replies;
    }

    private Reply set(Admission admission, Errand errand, String holder) {
        if (admission == Admission.PROOF_OF_WORK) {
            return work.set(holder);
        }
        return errand == Errand.SIGHTLESS_CHALLENGE ? work.setInPlaceOfPicture(holder) : arithmetic.set(holder);
    }

    private Optional<Attempt> judge(Solution solution, String holder) {
        if (solution.altcha() != null) {
            return work.judge(solution.altcha(), holder);
        }
        return solution.challenge() != null && solution.answer() != null
                ? arithmetic.judge(solution.challenge(), solution.answer(), holder)
                : Optional.empty();
    }
}
