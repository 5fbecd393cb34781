package io.flashsale.cli.bench;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.flashsale.cli.bench.Funnel.Step;
import io.flashsale.cli.bench.Visitor.TurnedAway;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/** What each shopper of a rehearsal does, from their arrival to the end of their order. Safe for many threads. */
final class Rehearsal {
    private enum Intent {
        PAY,
        CANCEL,
        ABANDON
    }

    /** Dealt in turn rather than by chance, so that even a small crowd shows all three. */
    private static final List<Intent> INTENTS = List.of(
            Intent.PAY,
            Intent.PAY,
            Intent.CANCEL,
            Intent.PAY,
            Intent.ABANDON,
            Intent.PAY,
            Intent.PAY,
            Intent.PAY,
            Intent.ABANDON,
            Intent.PAY);

    private static final Set<String> UNSETTLED = Set.of("queued", "awaiting_payment");
    private static final Duration LONGEST_THOUGHT = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofSeconds(1);

    /** How long after the last purchase orders are followed. */
    private static final Duration AFTERMATH = Duration.ofSeconds(20);

    private final RehearsalSale sale;
    private final Instant opensAt;
    private final Duration length;
    private final Funnel funnel;
    private final AtomicInteger reserved = new AtomicInteger();

    Rehearsal(RehearsalSale sale, Duration length, Funnel funnel) {
        this.sale = sale;
        this.opensAt = sale.startsAt().isAfter(Instant.now()) ? sale.startsAt() : Instant.now();
        this.length = length;
        this.funnel = funnel;
    }

    Instant opensAt() {
        return opensAt;
    }

    void play(Visitor visitor) throws InterruptedException {
        awaitArrival();
        funnel.reach(Step.ARRIVED);
        try {
            Map<String, String> pass = sale.door().pass(visitor, closesAt());
            funnel.reach(Step.ADMITTED);
            String order = "/api/orders/" + buy(visitor, pass);
            funnel.reach(Step.ORDERED);
            funnel.endWith(seeThrough(visitor, order));
        } catch (TurnedAway refusal) {
            funnel.turnAway(refusal.code());
        }
    }

    /** Most come at once, and ever fewer later. Where there is a waiting room, half are there before the start. */
    private void awaitArrival() throws InterruptedException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        long untilStartMs = Duration.between(Instant.now(), opensAt).toMillis();
        double lateness = random.nextDouble();
        MILLISECONDS.sleep(
                sale.door().opensEarly() && random.nextBoolean()
                        ? (long) (untilStartMs * lateness)
                        : untilStartMs + 100 + (long) (lateness * lateness * (double) length.toMillis() / 2));
    }

    /** Picks an item that the page shows as available, and looks again if someone else was quicker. */
    private String buy(Visitor visitor, Map<String, String> pass) throws TurnedAway, InterruptedException {
        String path = "/api/sales/" + sale.id();
        while (true) {
            List<JsonNode> items =
                    visitor.get(path).required("items").valueStream().toList();
            List<JsonNode> free = items.stream()
                    .filter(item -> item.path("available").asLong() > 0)
                    .toList();
            List<JsonNode> choice = free.isEmpty() ? items : free;
            JsonNode item = choice.get(ThreadLocalRandom.current().nextInt(choice.size()));
            Map<String, String> headers = new HashMap<>(pass);
            headers.put("Idempotency-Key", UUID.randomUUID().toString());
            try {
                return visitor.post(path + "/orders", headers, Map.of("sku", item.required("sku"), "quantity", 1))
                        .required("id")
                        .asString();
            } catch (TurnedAway refusal) {
                if (!refusal.code().equals("sold_out")
                        || free.isEmpty()
                        || Instant.now().isAfter(closesAt())) {
                    throw refusal;
                }
            }
            MILLISECONDS.sleep(POLL.toMillis() / 2);
        }
    }

    /** Returns the status in which the shopper last saw their order. */
    private String seeThrough(Visitor visitor, String order) throws TurnedAway, InterruptedException {
        String status = awaitOtherThan(Set.of("queued"), visitor, order);
        if (status.equals("queued") || status.equals("rejected")) {
            return status;
        }
        funnel.reach(Step.RESERVED);
        Intent intent = INTENTS.get(reserved.getAndIncrement() % INTENTS.size());
        if (intent != Intent.ABANDON) {
            long longestMs =
                    Math.min(LONGEST_THOUGHT.toMillis(), sale.paymentWindow().toMillis() / 4);
            MILLISECONDS.sleep(ThreadLocalRandom.current().nextLong(longestMs));
            visitor.post(order + (intent == Intent.PAY ? "/sandbox-payment" : "/cancel"));
        } else if (Instant.now().plus(sale.paymentWindow()).isAfter(closesAt().plus(AFTERMATH))) {
            return status;
        }
        return awaitOtherThan(UNSETTLED, visitor, order);
    }

    private String awaitOtherThan(Set<String> statuses, Visitor visitor, String order)
            throws TurnedAway, InterruptedException {
        while (true) {
            String status = visitor.get(order + "?wait=5").required("status").asString();
            if (!statuses.contains(status) || Instant.now().isAfter(closesAt().plus(AFTERMATH))) {
                return status;
            }
            MILLISECONDS.sleep(POLL.toMillis());
        }
    }

    private Instant closesAt() {
        return opensAt.plus(length);
    }
}
