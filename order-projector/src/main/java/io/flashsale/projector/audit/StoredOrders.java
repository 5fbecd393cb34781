package io.flashsale.projector.audit;

import io.flashsale.events.OrderIds;
import io.flashsale.events.SaleDefined;
import io.flashsale.projector.sql.PatientJdbc;
import io.flashsale.projector.sql.Sql;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;

/** A sale's rows in MySQL, taken as they are: a damaged one is a finding, and no reason to fail. */
record StoredOrders(JdbcTemplate jdbc, SaleDefined sale) {
    /** More than a page of published orders, so that one query finds its rows. */
    private static final int PAGE = 4000;

    private static final String SELECT =
            "SELECT id, updated_at, version, status, sku, quantity, total_minor, shopper, refund_due FROM orders";
    private static final RowMapper<Row> ROW = (row, _) -> new Row(
            row.getString(1),
            Sql.instant(row, 2),
            new OrderFacts(
                    row.getInt(3),
                    row.getString(4),
                    row.getString(5),
                    row.getInt(6),
                    row.getLong(7),
                    row.getString(8),
                    row.getBoolean(9)));

    record Row(String id, Instant updatedAt, OrderFacts facts) {}

    /** The time in which the sale could have made results. */
    record Extent(Instant from, Instant to) {}

    Extent extent() {
        Instant lastDeadline = sale.endsAt().plus(sale.paymentWindow());
        return new PatientJdbc(jdbc)
                .query(
                        "SELECT MIN(placed_at), MAX(updated_at) FROM orders WHERE id > ? AND id < ?",
                        (row, _) -> {
                            if (row.getObject(1) == null) {
                                return new Extent(sale.startsAt(), lastDeadline);
                            }
                            Instant first = Sql.instant(row, 1);
                            Instant last = Sql.instant(row, 2);
                            return new Extent(
                                    first.isBefore(sale.startsAt()) ? first : sale.startsAt(),
                                    last.isAfter(lastDeadline) ? last : lastDeadline);
                        },
                        tag(),
                        afterTag())
                .getFirst();
    }

    void forEachPage(String afterId, String lastId, Consumer<List<Row>> visitor) {
        String after = afterId;
        List<Row> page;
        do {
            page = jdbc.query(SELECT + " WHERE id > ? AND id <= ? ORDER BY id LIMIT " + PAGE, ROW, after, lastId);
            if (!page.isEmpty()) {
                visitor.accept(page);
                after = page.getLast().id();
            }
        } while (page.size() == PAGE);
    }

    /** Rows that name the sale under an id that it cannot have given out. */
    List<Row> strays() {
        return jdbc.query(
                SELECT + " FORCE INDEX (by_status) WHERE sale = ? AND (id <= ? OR id > ?) LIMIT " + PAGE,
                ROW,
                sale.id(),
                tag(),
                afterTag());
    }

    String tag() {
        return OrderIds.saleTag(sale.id());
    }

    String afterTag() {
        return OrderIds.after(tag());
    }
}
