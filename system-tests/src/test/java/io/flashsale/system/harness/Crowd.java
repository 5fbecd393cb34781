package io.flashsale.system.harness;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Many clients at once, in the background, so that a test can break something meanwhile. */
public final class Crowd {
    private static final int CLIENTS = 64;

    private final List<Future<Answer>> answers;

    private Crowd(List<Future<Answer>> answers) {
        this.answers = answers;
    }

    /** Each purchase is repeated with its key until it has a final answer. */
    public static Crowd buying(Shop shop, List<Purchase> purchases) {
        return doing(purchases, shop::buy);
    }

    public static <T> Crowd doing(List<T> errands, Function<T, Answer> client) {
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        Crowd crowd = new Crowd(errands.stream()
                .map(errand -> clients.submit(() -> client.apply(errand)))
                .toList());
        clients.shutdown();
        return crowd;
    }

    public long answeredSoFar() {
        return answers.stream().filter(Future::isDone).count();
    }

    /** Waits for the final answers, which are in the order of the errands. */
    public List<Answer> answers() {
        try {
            return answers.stream().map(answer -> Unchecked.get(answer::get)).toList();
        } finally {
            answers.forEach(answer -> answer.cancel(true));
        }
    }

    /** How often each {@link Answer#verdict()} was the final one. */
    public Map<String, Long> verdicts() {
        return answers().stream().collect(groupingBy(Answer::verdict, counting()));
    }

    /** The order id of every successful answer. */
    public List<String> orderIds() {
        return answers().stream().filter(Answer::isSuccess).map(Answer::id).toList();
    }
}
