package io.flashsale.stockguard.reservation;

import static java.util.Objects.requireNonNull;

import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.catalog.ItemCount;
import io.flashsale.stockguard.outbox.OutboxEntry;
import io.flashsale.stockguard.segment.Segments;
import io.flashsale.stockguard.status.OrderRecord;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes units for a batch of shoppers in one atomic step. */
public final class Reservations {
    private static final Script RESERVE = Script.load(Reservations.class, "reserve");

    /** The verdict on a claim, with its order if it has one, whether new or earlier. */
    public record Decision(Verdict verdict, @Nullable OrderRecord order) {}

    /**
     * One decision per claim, and the outbox entries of the new orders.
     *
     * @param shortages the counts of the items of which one segment had too few
     */
    public record Outcome(
            List<Decision> decisions, List<OutboxEntry> outboxEntries, Map<String, ItemCount> shortages) {}

    private final Gate gate;
    private final String outboxCapUnits;

    /** The cap is the most units of one shard that may be reserved and not yet known to be in Kafka. */
    public Reservations(Gate gate, int outboxCapUnits) {
        this.gate = gate;
        this.outboxCapUnits = Integer.toString(outboxCapUnits);
    }

    /** Decides up to {@link Gate#BATCH} claims, first come first served, each in the segment that its id names. */
    public Outcome reserve(SaleDefined sale, SaleKeys home, List<Claim> claims) {
        if (sale.segments() == 1) {
            return reserveIn(home, sale, claims);
        }
        return new SegmentedBatch(new Segments(gate, sale), (segment, some) -> reserveIn(segment, sale, some), claims)
                .decide();
    }

    private Outcome reserveIn(SaleKeys keys, SaleDefined sale, List<Claim> claims) {
        List<?> reply = gate.list(
                RESERVE,
                keys.shard(),
                List.of(
                        keys.sale(),
                        keys.stock(),
                        keys.lent(),
                        keys.taken(),
                        keys.sold(),
                        keys.orders(),
                        keys.shoppers(),
                        keys.shard().outbox()),
                arguments(sale, claims));
        Instant now = Instant.ofEpochMilli((Long) reply.get(1));
        String entry = (String) reply.get(2);
        String letters = (String) reply.get(3);
        List<Decision> decisions = new ArrayList<>(claims.size());
        int nextRecord = 5;
        for (Claim claim : claims) {
            Verdict verdict = Verdict.of(letters.charAt(decisions.size()));
            OrderRecord order =
                    switch (verdict) {
                        case RESERVED -> queued(sale, claim, now);
                        case ALREADY_PLACED -> OrderRecord.read(claim.orderId(), (String) reply.get(nextRecord++));
                        default -> null;
                    };
            decisions.add(new Decision(verdict, order));
        }
        return new Outcome(
                decisions,
                entry.isEmpty() ? List.of() : List.of(new OutboxEntry(keys.shard(), (String) reply.get(0), entry)),
                shortages((List<?>) reply.get(4)));
    }

    private static Map<String, ItemCount> shortages(List<?> reply) {
        Map<String, ItemCount> counts = new HashMap<>();
        for (int at = 0; at < reply.size(); at += 4) {
            counts.put((String) reply.get(at), new ItemCount((Long) reply.get(at + 1), (Long) reply.get(at + 2), (Long)
                    reply.get(at + 3)));
        }
        return counts;
    }

    private List<String> arguments(SaleDefined sale, List<Claim> claims) {
        int count = claims.size();
        String[] arguments = new String[1 + 3 * count];
        arguments[0] = outboxCapUnits;
        for (int i = 0; i < count; i++) {
            Claim claim = claims.get(i);
            SaleDefined.Item item = claim.item();
            arguments[1 + i] = claim.orderId();
            arguments[1 + count + i] = claim.shopper();
            arguments[1 + 2 * count + i] = item == null
                    ? ""
                    : OrderRecord.terms(item.sku(), claim.quantity(), total(claim), sale.currency(), sale.id());
        }
        return Arrays.asList(arguments);
    }

    private static OrderRecord queued(SaleDefined sale, Claim claim, Instant now) {
        String sku = requireNonNull(claim.item()).sku();
        var placed = new OrderPlaced(
                claim.orderId(), sale.id(), sku, claim.shopper(), claim.quantity(), total(claim), sale.currency(), now);
        return new OrderRecord(placed, OrderStatus.QUEUED, 0, null, false, null);
    }

    private static long total(Claim claim) {
        return requireNonNull(claim.item()).priceMinor() * claim.quantity();
    }
}
