package io.flashsale.projector.order;

import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.Units;
import io.flashsale.projector.sql.Call;
import io.flashsale.projector.sql.PatientJdbc;
import io.flashsale.projector.sql.Sql;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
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
    private final PatientJdbc scans;

    ItemRows(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.scans = new PatientJdbc(jdbc);
    }

    /** Adds the terms of these items' sales, as far as they exist, and what is available of each. It locks nothing. */
    Call reading(Collection<InSale> items, Map<String, SaleTerms> terms, Map<InSale, Long> available) {
        if (items.isEmpty()) {
            return Call.NONE;
        }
        List<Object> asked = new ArrayList<>();
        items.forEach(item -> Collections.addAll(asked, item.sale(), item.name()));
        return Call.query(
                "SELECT id, limit_per_shopper, payment_window_ms, items.sku, stock - held - paid - withdrawn FROM "
                        + Sql.table(items.size(), 2) + " AS asked (sale, sku) STRAIGHT_JOIN sales ON id = asked.sale"
                        + " LEFT JOIN items ON items.sale = asked.sale AND items.sku = asked.sku",
                asked,
                rows -> {
                    while (rows.next()) {
                        String sale = rows.getString(1);
                        String sku = rows.getString(4);
                        terms.put(sale, new SaleTerms(rows.getInt(2), Duration.ofMillis(rows.getLong(3))));
                        if (sku != null) {
                            available.put(new InSale(sale, sku), rows.getLong(5));
                        }
                    }
                });
    }

    /**
     * Adds these differences, locking the rows in their order. They stay locked until the commit, so this comes last in a
     * transaction.
     */
    Call moving(SortedMap<InSale, Units> differences) {
        if (differences.isEmpty()) {
            return Call.NONE;
        }
        List<Object> values = new ArrayList<>();
        differences.forEach((item, units) ->
                Collections.addAll(values, item.sale(), item.name(), units.held(), units.paid(), units.withdrawn()));
        return new Call(
                "UPDATE " + Sql.table(differences.size(), 5) + " AS moved (sale, sku, held, paid, withdrawn)"
                        + " STRAIGHT_JOIN items FORCE INDEX (PRIMARY) ON items.sale = moved.sale AND items.sku = moved.sku"
                        + " SET items.held = items.held + moved.held, items.paid = items.paid + moved.paid,"
                        + " items.withdrawn = items.withdrawn + moved.withdrawn",
                values,
                answered -> {
                    if (answered.getUpdateCount() != differences.size()) {
                        throw new ConcurrencyFailureException("An item was removed while it was being sold");
                    }
                });
    }

    public void clearCounts(String sale) {
        jdbc.update("UPDATE items SET held = 0, paid = 0, withdrawn = 0 WHERE sale = ?", sale);
    }

    /** Adds what a sale's orders take to its cleared counts. */
    public void recount(String sale) {
        moving(countOrders(sale)).run(jdbc);
    }

    /** What a sale's orders take, by adding up their rows. An item of which nothing is taken is left out. */
    public SortedMap<InSale, Units> countOrders(String sale) {
        String saleTag = OrderIds.saleTag(sale);
        SortedMap<InSale, Units> taken = new TreeMap<>();
        scans.query(
                "SELECT sku, status, withdrawn, SUM(quantity) FROM orders WHERE id > ? AND id < ? GROUP BY 1, 2, 3",
                row -> {
                    Units units = Units.of(OrderStatus.of(row.getString(2)), row.getBoolean(3), row.getLong(4));
                    if (units.taken() > 0) {
                        taken.merge(new InSale(sale, row.getString(1)), units, Units::plus);
                    }
                },
                saleTag,
                OrderIds.after(saleTag));
        return taken;
    }
}
