package io.flashsale.ingress.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.flashsale.events.Fields;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.catalog.WarmSales;
import io.flashsale.stockguard.catalog.WarmSales.Revision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * The sales, as Redis had them no longer than a {@link WarmSales#LEASE} ago. A call may block on Redis, so routes leave
 * it to their batch.
 */
@Component
public final class Catalog {
    private static final int MAX_CACHED_ITEMS = 300_000;

    private record Lease(Revision revision, Sale sale, long takenAtNanos) {}

    private record Listing(Map<String, List<SaleKeys>> segments, long takenAtNanos) {}

    private final Cache<String, Lease> leases = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_ITEMS)
            .<String, Lease>weigher((id, lease) -> lease.sale().itemsBySku().size() + 5)
            .executor(Runnable::run)
            .build();
    private final WarmSales redis;
    private volatile Listing listing = new Listing(Map.of(), System.nanoTime() - WarmSales.LEASE.toNanos());

    Catalog(Gate gate) {
        redis = new WarmSales(gate);
    }

    /** The sale as this instance last read it, however long ago. It never blocks. */
    public @Nullable Sale lastSeen(String id) {
        Lease known = leases.policy().getIfPresentQuietly(id);
        return known == null ? null : known.sale();
    }

    public Optional<Sale> find(String id) {
        long now = System.nanoTime();
        Lease known = leases.getIfPresent(id);
        if (known != null && isFresh(known.takenAtNanos(), now)) {
            return Optional.of(known.sale());
        }
        if (!Fields.isSaleId(id)) {
            return Optional.empty();
        }
        SaleKeys keys = known == null ? SaleKeys.ofSale(id) : known.sale().keys();
        return redis.read(keys, known == null ? null : known.revision())
                .filter(revision -> revision.sale().id().equals(id))
                .map(revision -> {
                    boolean unchanged =
                            known != null && known.revision().digest().equals(revision.digest());
                    Sale sale = known != null && unchanged ? known.sale() : Sale.of(revision.sale(), keys);
                    leases.put(id, new Lease(revision, sale, now));
                    return sale;
                });
    }

    public Set<String> ids() {
        return listing().segments().keySet();
    }

    /** Every segment of every sale. */
    public List<SaleKeys> segments() {
        return listing().segments().values().stream().flatMap(List::stream).toList();
    }

    private Listing listing() {
        long now = System.nanoTime();
        Listing known = listing;
        if (!isFresh(known.takenAtNanos(), now)) {
            known = new Listing(redis.segments(), now);
            listing = known;
        }
        return known;
    }

    private static boolean isFresh(long takenAtNanos, long nowNanos) {
        return nowNanos - takenAtNanos < WarmSales.LEASE.toNanos();
    }
}
