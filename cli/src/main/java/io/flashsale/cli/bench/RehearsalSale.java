package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A sandbox sale that a crowd can play on now. */
record RehearsalSale(String id, Door door, Instant startsAt, Duration paymentWindow) {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    /** Time to open the links, and to join the waiting room oneself. */
    private static final Duration COUNTDOWN = Duration.ofSeconds(10);

    /** Has stock for under half of the crowd, and lets that many in during the first half of the rehearsal. */
    static RehearsalSale create(BackOffice backOffice, int shoppers, Duration length) {
        String id = "rehearsal-"
                + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
        Duration countdown = length.compareTo(COUNTDOWN.multipliedBy(3)) < 0 ? length.dividedBy(3) : COUNTDOWN;
        Instant startsAt = Instant.now().plus(countdown).truncatedTo(ChronoUnit.SECONDS);
        int perSize = Math.max(1, shoppers / 5);
        Map<String, Object> sale = Map.of(
                "title",
                "Rehearsal",
                "startsAt",
                startsAt.toString(),
                "endsAt",
                startsAt.plus(length).plus(Duration.ofMinutes(5)).toString(),
                "currency",
                "EUR",
                "paymentWindow",
                "PT8S",
                "admission",
                "waiting-room",
                "admitPerSecond",
                Math.max(1, shoppers / length.toSeconds()),
                "allowGuests",
                true,
                "sandbox",
                true,
                "items",
                List.of(
                        item("runner-42", "Runner, size 42", 12_900, perSize),
                        item("runner-43", "Runner, size 43", 12_900, perSize),
                        item("signed-poster", "Signed poster", 3_500, Math.max(1, perSize / 6))));
        return of(backOffice.put(BackOffice.salePath(id), JsonMapper.shared().writeValueAsString(sale)));
    }

    /** From the back office's view of a sale. */
    static RehearsalSale of(JsonNode sale) {
        String id = sale.required("id").asString();
        Instant startsAt = Instant.parse(sale.required("startsAt").asString());
        if (!sale.required("sandbox").asBoolean()) {
            throw new Failure(
                    id + " is not a sandbox sale, and a rehearsal would take its real stock",
                    "Copy it with `sandbox: true`, or leave out --sale");
        }
        if (sale.required("paused").asBoolean()) {
            throw new Failure(id + " is paused", "Resume it, or leave out --sale");
        }
        if (Instant.parse(sale.required("endsAt").asString()).isBefore(Instant.now())) {
            throw new Failure(id + " has ended", "Move its endsAt, or leave out --sale");
        }
        if (startsAt.isAfter(Instant.now().plus(LONGEST_WAIT))) {
            throw new Failure(
                    id + " does not start until " + startsAt,
                    "Run this within " + LONGEST_WAIT.toMinutes() + " minutes of the start");
        }
        return new RehearsalSale(
                id,
                new Door(id, sale.required("admission").asString()),
                startsAt,
                Duration.parse(sale.required("paymentWindow").asString()));
    }

    private static Map<String, Object> item(String sku, String title, long priceMinor, int stock) {
        return Map.of("sku", sku, "title", title, "priceMinor", priceMinor, "stock", stock);
    }
}
