package io.flashsale.stockguard.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.Gate.Errand;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.Replies;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import io.flashsale.stockguard.Shard;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the sales that Redis holds. */
public final class WarmSales {
    /** A reader may trust what it read for this long, so a writer that waits it out knows that all readers agree. */
    public static final Duration LEASE = Duration.ofMillis(25);

    private static final Script LIST_SALES = Script.load(WarmSales.class, "list_sales");
    private static final Script READ_SALE = Script.loadForEachSale(WarmSales.class, "read_sale");

    /** A definition, with the digest by which a later read can skip it. */
    public record Revision(String digest, SaleDefined sale) {}

    private final Gate gate;

    public WarmSales(Gate gate) {
        this.gate = gate;
    }

    /** The version in force of each sale; 0 for one that is loading or being reduced, or whose deal was cut short. */
    public Map<String, Long> versions() {
        Map<String, Long> versions = new HashMap<>();
        Map<String, String> deals = new HashMap<>();
        for (Object listing : listEachShard().values()) {
            List<?> reply = (List<?>) listing;
            Replies.numbers(reply.getFirst()).forEach((sale, version) -> versions.merge(sale, version, Math::min));
            Replies.texts(reply.get(1)).forEach((sale, deal) -> {
                if (!deal.equals(deals.computeIfAbsent(sale, _ -> deal))) {
                    versions.put(sale, 0L);
                }
            });
        }
        return versions;
    }

    /** The segments of each sale. */
    public Map<String, List<SaleKeys>> segments() {
        Map<String, List<SaleKeys>> segments = new HashMap<>();
        listEachShard().forEach((shard, listing) -> {
            for (String sale : Replies.texts(((List<?>) listing).getFirst()).keySet()) {
                segments.computeIfAbsent(sale, _ -> new ArrayList<>()).add(new SaleKeys(shard, OrderIds.saleTag(sale)));
            }
        });
        return segments;
    }

    private Map<Shard, Object> listEachShard() {
        return gate.readEach(LIST_SALES, Shard.ALL, shard -> List.of(shard.sales(), shard.deals()), List.of());
    }

    public record Inquiry(SaleKeys keys, @Nullable Revision known) {}

    /** The current revision of each of these sales of one shard, which is the known one itself if nothing has changed. */
    public List<Optional<Revision>> read(Shard shard, List<Inquiry> inquiries) {
        List<Errand> errands = inquiries.stream()
                .map(one -> new Errand(List.of(one.keys.sale()), List.of(one.known == null ? "" : one.known.digest())))
                .toList();
        List<Optional<Revision>> revisions = new ArrayList<>(errands.size());
        for (Optional<Object> reply : gate.forEachSale(READ_SALE, shard, errands)) {
            // The practice's shard is closed unless a service is practising, and nobody will open it.
            if (reply.isEmpty() && !shard.equals(Shard.PRACTICE)) {
                throw GateUnavailable.fenced();
            }
            Revision known = inquiries.get(revisions.size()).known;
            revisions.add(reply.flatMap(found -> revision((List<?>) found, known)));
        }
        return revisions;
    }

    private static Optional<Revision> revision(List<?> reply, @Nullable Revision known) {
        if (reply.size() < 2) {
            return reply.isEmpty() ? Optional.empty() : Optional.ofNullable(known);
        }
        SaleDefined sale = EventCodec.decode(((String) reply.get(1)).getBytes(UTF_8), SaleDefined.class);
        return Optional.of(new Revision((String) reply.getFirst(), sale));
    }
}
