package io.flashsale.ingress.image;

import io.flashsale.events.ImageUploaded;
import io.flashsale.ingress.catalog.Catalog;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.catalog.WarmSales;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Knows which sales name a picture. It asks Redis at most once a lease, however many unknown names it is asked for. */
@Component
final class ImageOwners {
    private record Named(long version, Set<String> images) {}

    private final Catalog catalog;
    private final WarmSales redis;
    private final Map<String, Named> bySale = new HashMap<>();
    private long readAtNanos = System.nanoTime() - WarmSales.LEASE.toNanos();

    ImageOwners(Catalog catalog, Gate gate) {
        this.catalog = catalog;
        this.redis = new WarmSales(gate);
    }

    synchronized List<String> of(String image) {
        long now = System.nanoTime();
        if (now - readAtNanos >= WarmSales.LEASE.toNanos()) {
            Map<String, Long> versions = redis.versions();
            bySale.keySet().retainAll(versions.keySet());
            versions.forEach(this::refresh);
            readAtNanos = now;
        }
        return bySale.entrySet().stream()
                .filter(sale -> sale.getValue().images().contains(image))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void refresh(String id, long version) {
        Named known = bySale.get(id);
        if (known == null || known.version() != version) {
            catalog.find(id)
                    .ifPresent(sale ->
                            bySale.put(id, new Named(sale.terms().version(), ImageUploaded.namesIn(sale.terms()))));
        }
    }
}
