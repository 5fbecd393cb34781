package io.flashsale.system.workload;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Purchase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Every request that the clients made, and its answer. One shopper's requests never overlap, so they are in order. */
public final class History {
    public enum Errand {
        BUY,
        POLL,
        PAY,
        CANCEL
    }

    /** One request about a purchase. It has no answer if the connection broke. */
    public record Attempt(Errand errand, Purchase purchase, Instant sentAt, Optional<Answer> answer) {
        public boolean succeeded() {
            return answer.filter(Answer::isSuccess).isPresent();
        }

        public boolean was(int status) {
            return answer.filter(given -> given.status() == status).isPresent();
        }

        public boolean asksForRetry() {
            return answer.isEmpty() || was(429) || was(503);
        }

        /** Whether the answer showed the order as decided. */
        public boolean sawDecision() {
            return errand == Errand.POLL
                    && succeeded()
                    && !answer.orElseThrow().text("status").equals("queued");
        }
    }

    private final List<Attempt> attempts = new ArrayList<>();

    synchronized void add(Attempt attempt) {
        attempts.add(attempt);
    }

    public synchronized List<Attempt> attempts() {
        return List.copyOf(attempts);
    }

    /** The attempts of this kind that were sent after the given time. */
    public List<Attempt> since(Instant time, Predicate<Attempt> kind) {
        return attempts().stream()
                .filter(attempt -> attempt.sentAt().isAfter(time) && kind.test(attempt))
                .toList();
    }
}
