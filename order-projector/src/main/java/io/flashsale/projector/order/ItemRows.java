package io.flashsale.projector.order;

import io.flashsale.events.OrderStatus;
import io.flashsale.events.Units;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** The counts of what is taken of each item. The table's own check is the last word against overselling. */
@Component
public final class ItemRows {
    private final JdbcTemplate jdbc;

    ItemRows(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Adds the sale's terms, if it exists, and what is available of these skus. It locks nothing. */
    void read(String sale, Collection<String> skus, Map<String, SaleTerms> terms, Map<InSale, Long> available) {
        List<Object> arguments = new ArrayList<>(skus);
        arguments.add(sale);
        jdbc.query(
                "SELECT limit_per_shopper, payment_window_ms, sku, stock - held - paid - withdrawn FROM sales"
                        + " LEFT JOIN items ON sale = id AND sku IN " + Sql.list(skus.size()) + " WHERE id = ?",
                row -> {
                    terms.put(sale, new SaleTerms(row.getInt(1), Duration.ofMillis(row.getLong(2))));
                    String sku = row.getString(3);
                    if (sku != null) {
                        available.put(new InSale(sale, sku), row.getLong(4));
                    }
                },
                arguments.toArray());
    }

    /** Adds these differences. The rows stay locked until the commit, so this comes last in a transaction. */
    public void move(SortedMap<InSale, Units> differences) {
        List<Object[]> rows = new ArrayList<>();
        differences.forEach((item, units) ->
                rows.add(new Object[] {units.held(), units.paid(), units.withdrawn(), item.sale(), item.name()}));
        int[] found = jdbc.batchUpdate(
                "UPDATE items SET held = held + ?, paid = paid + ?, withdrawn = withdrawn + ? WHERE sale = ? AND sku = ?",
                rows);
        if (Arrays.stream(found).anyMatch(count -> count == 0)) {
            throw new ConcurrencyFailureException("An item was removed while it was being sold");
        }
    }

    public void clearCounts(String sale) {
        jdbc.update("UPDATE items SET held = 0, paid = 0, withdrawn = 0 WHERE sale = ?", sale);
    }

    /** What a sale's orders take, by adding up their rows. An item of which nothing is taken is left out. */
    public SortedMap<InSale, Units> countOrders(String sale, String saleTag) {
        SortedMap<InSale, Units> taken = new TreeMap<>();
        jdbc.query(
                "SELECT sku, status, withdrawn, SUM(quantity) FROM orders WHERE id > ? AND id < ? GROUP BY 1, 2, 3",
                row -> {
                    Units units = Units.of(OrderStatus.of(row.getString(2)), row.getBoolean(3), row.getLong(4));
                    if (units.taken() > 0) {
                        taken.merge(new InSale(sale, row.getString(1)), units, Units::plus);
                    }
                },
                saleTag,
                saleTag + "~");
        return taken;
    }
}
