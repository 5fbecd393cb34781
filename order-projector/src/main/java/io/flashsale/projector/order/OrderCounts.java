package io.flashsale.projector.order;

import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.projector.sql.Call;
import io.flashsale.projector.sql.PatientJdbc;
import io.flashsale.projector.sql.Sql;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** How many orders a sale has in each status. It is kept up with each batch, since counting millions takes seconds. */
@Component
public final class OrderCounts {
    private static final int LANES = 16;
    private final JdbcTemplate jdbc;
    private final PatientJdbc scans;

    OrderCounts(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        this.scans = new PatientJdbc(jdbc);
    }

    public Map<OrderStatus, Long> of(String sale) {
        Map<OrderStatus, Long> counts = new EnumMap<>(OrderStatus.class);
        jdbc.query(
                "SELECT status, SUM(orders) FROM order_counts WHERE sale = ? GROUP BY status",
                row -> {
                    counts.put(OrderStatus.of(row.getString(1)), row.getLong(2));
                },
                sale);
        return counts;
    }

    /** Makes up for rows that came some other way than by a batch. It can run at any time, and any number of times. */
    public void recount(String sale) {
        // One statement, and so one snapshot of both tables.
        SortedMap<InSale, Long> lacking = new TreeMap<>();
        scans.query(
                """
                SELECT status, SUM(part) FROM (
                    SELECT status, COUNT(*) AS part FROM orders WHERE sale = ? GROUP BY status
                    UNION ALL SELECT status, IF(lane = 0, 0, -orders) FROM order_counts WHERE sale = ?) parts
                GROUP BY status""",
                row -> {
                    lacking.put(new InSale(sale, row.getString(1)), row.getLong(2));
                },
                sale,
                sale);
        putting(lacking, 0, "given.orders").run(jdbc);
    }

    Call counting(List<OrderChange> changes) {
        SortedMap<InSale, Long> differences = new TreeMap<>();
        for (OrderChange change : changes) {
            differences.merge(statusOf(change.after()), 1L, Long::sum);
            if (change.before() != null) {
                differences.merge(statusOf(change.before()), -1L, Long::sum);
            }
        }
        int lane = 1 + Math.floorMod(Thread.currentThread().hashCode(), LANES);
        return putting(differences, lane, "given.orders + order_counts.orders");
    }

    private static Call putting(SortedMap<InSale, Long> byStatus, int lane, String ifPresent) {
        if (byStatus.isEmpty()) {
            return Call.NONE;
        }
        List<Object> values = new ArrayList<>();
        byStatus.forEach((status, orders) -> Collections.addAll(values, status.sale(), status.name(), lane, orders));
        return Call.write(
                "INSERT INTO order_counts (sale, status, lane, orders) VALUES " + Sql.rows(byStatus.size(), 4)
                        + " AS given ON DUPLICATE KEY UPDATE orders = " + ifPresent,
                values);
    }

    private static InSale statusOf(OrderResult order) {
        return new InSale(order.sale(), order.status().code());
    }
}
