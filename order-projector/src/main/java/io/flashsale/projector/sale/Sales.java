package io.flashsale.projector.sale;

import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The stored sales. No row stays in the persistence context, so a second read in a transaction is never stale. */
@Repository
public class Sales {
    private static final String SUMMARIES = """
            select s.id, s.version, s.title, s.startsAt, s.endsAt, s.timeZone, s.currency, s.paused, s.sandbox, s.itemCount
            from SaleRow s
            """;
    private static final String NEWEST_FIRST = " order by s.startsAt desc, s.id desc";

    private final EntityManager entities;
    private final ItemStocks stocks;

    Sales(EntityManager entities, ItemStocks stocks) {
        this.entities = entities;
        this.stocks = stocks;
    }

    public Optional<SaleDefined> find(String id) {
        return read(entities.find(SaleRow.class, id));
    }

    /** Reads a sale and keeps others from changing it until the caller's transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public Optional<SaleDefined> lock(String id) {
        return read(entities.find(SaleRow.class, id, LockModeType.PESSIMISTIC_WRITE));
    }

    public boolean exists(String id) {
        return ownerOfTag(id).filter(id::equals).isPresent();
    }

    /** The version of each sale that ends after this time: those running now, then those to come, then past ones. */
    public Map<String, Integer> versionsEndingAfter(Instant time) {
        record Version(String id, int version) {}
        Map<String, Integer> versions = new LinkedHashMap<>();
        entities.createQuery("""
                        select s.id, s.version from SaleRow s where s.endsAt > :time
                        order by case when s.endsAt > :now then 0 else 1 end, s.startsAt
                        """, Version.class)
                .setParameter("time", time)
                .setParameter("now", Instant.now())
                .getResultList()
                .forEach(sale -> versions.put(sale.id(), sale.version()));
        return versions;
    }

    /**
     * Stores a version that was read back from the topic, without announcing it again.
     *
     * @return false if this version or a later one is stored already
     * @throws StockTaken if it has less stock than the stored orders take
     */
    @Transactional(isolation = Isolation.READ_COMMITTED)
    public boolean restore(SaleDefined sale) {
        SaleDefined current = lock(sale.id()).orElse(null);
        if (current != null && current.version() >= sale.version()) {
            return false;
        }
        store(current, sale);
        return true;
    }

    /** Replaces the version that the caller locked. Commit soon after: the projector waits for the item rows. */
    void store(@Nullable SaleDefined current, SaleDefined next) {
        SaleRow row = new SaleRow(next);
        if (current == null) {
            entities.persist(row);
        } else {
            row = entities.merge(row);
        }
        entities.flush();
        entities.detach(row);
        stocks.write(StockChange.between(current, next));
    }

    /** The sale whose order ids start as those of this one would. */
    Optional<String> ownerOfTag(String id) {
        return entities
                .createQuery("select s.id from SaleRow s where s.tag = :tag", String.class)
                .setParameter("tag", OrderIds.saleTag(id))
                .getResultList()
                .stream()
                .findFirst();
    }

    boolean hasOrders(String id) {
        return !entities.createNativeQuery("SELECT 1 FROM orders WHERE sale = :id LIMIT 1")
                .setParameter("id", id)
                .getResultList()
                .isEmpty();
    }

    /** Sales by their start, the latest first, from the one that follows the sale {@code after}. */
    List<SaleSummary> newest(@Nullable String after, int limit) {
        if (after == null) {
            return entities.createQuery(SUMMARIES + NEWEST_FIRST, SaleSummary.class)
                    .setMaxResults(limit)
                    .getResultList();
        }
        String following = "where (s.startsAt, s.id) < (select a.startsAt, a.id from SaleRow a where a.id = :after)";
        return entities.createQuery(SUMMARIES + following + NEWEST_FIRST, SaleSummary.class)
                .setParameter("after", after)
                .setMaxResults(limit)
                .getResultList();
    }

    private Optional<SaleDefined> read(@Nullable SaleRow row) {
        if (row == null) {
            return Optional.empty();
        }
        entities.detach(row);
        return Optional.of(row.sale());
    }
}
