package io.flashsale.projector.webhook;

import static java.util.stream.Collectors.partitioningBy;

import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.log.Drain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Delivers webhooks, apart from the threads that decide orders. It holds no lock or connection while it waits. */
@Component
final class Courier {
    private static final int MOST_IN_FLIGHT = 32;
    private static final int ROUNDS_PER_RUN = 50;
    private static final Duration ROUND = Duration.ofMillis(20);
    private static final Duration DRAIN_PATIENCE = Duration.ofMinutes(1);

    private final Chore delivering = new Chore("Delivering webhooks");
    private final Chore releasing = new Chore("Announcing unmatched payments");
    private final Receiver receiver;
    private final WebhookQueue queue;
    private final Drain drain;

    /** Only {@link #deliver} touches it, and that never runs twice at once. */
    private volatile List<CompletableFuture<Attempt.Result>> inFlight = new ArrayList<>();

    Courier(Receiver receiver, WebhookQueue queue, Drain drain) {
        this.receiver = receiver;
        this.queue = queue;
        this.drain = drain;
    }

    /** Goes on at full pace only while the receiver accepts, so one that is down gets few attempts a second. */
    @Scheduled(fixedDelay = 200)
    void deliver() {
        if (receiver.isConfigured()) {
            delivering.attempt(() -> {
                for (int round = 0; round < ROUNDS_PER_RUN; round++) {
                    boolean accepted = collect();
                    if (inFlight.size() < MOST_IN_FLIGHT) {
                        queue.claim(MOST_IN_FLIGHT - inFlight.size()).forEach(one -> inFlight.add(receiver.send(one)));
                    }
                    if (!accepted) {
                        return;
                    }
                    Pause.of(ROUND);
                }
            });
        }
    }

    /** Stores the results that are in, and returns whether any was a delivery. */
    private boolean collect() {
        var byDone = inFlight.stream().collect(partitioningBy(CompletableFuture::isDone));
        List<Attempt.Result> results = byDone.getOrDefault(true, List.of()).stream()
                .map(CompletableFuture::join)
                .toList();
        if (!results.isEmpty()) {
            queue.finish(results);
            inFlight = new ArrayList<>(byDone.getOrDefault(false, List.of()));
        }
        return results.stream().anyMatch(Attempt.Result::delivered);
    }

    /** A shopper learns an order's id only once it is in Kafka, so after a drain a missing order is truly unknown. */
    @Scheduled(fixedDelay = 1000)
    void releaseUnmatched() {
        if (receiver.isConfigured()) {
            releasing.attempt(() -> {
                List<Long> held = queue.held();
                if (!held.isEmpty() && drain.await(DRAIN_PATIENCE)) {
                    queue.release(held);
                }
            });
        }
    }
}
