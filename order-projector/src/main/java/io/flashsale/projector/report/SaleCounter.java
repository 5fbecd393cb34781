package io.flashsale.projector.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.RefusalsCounted;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.Topics;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.log.LogCursor;
import io.flashsale.projector.log.LogReader;
import io.flashsale.projector.replay.TimeRange;
import io.flashsale.projector.sale.Sales;
import io.flashsale.projector.sql.PatientJdbc;
import io.flashsale.projector.sql.Sql;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Makes a report, by one pass over the sale's range of the table of orders and one over the topic of refusals. */
@Component
final class SaleCounter {
    /** Grouped by sorting. A large sale has too many groups for a table in memory, and one on disk is far slower. */
    private static final String GROUPS = """
            SELECT /*+ SET_VAR(sort_buffer_size = 8388608) */ SQL_BIG_RESULT placed_at, sku, status,
                IF(status IN ('cancelled', 'expired', 'refunded') AND NOT withdrawn, updated_at, NULL),
                COUNT(*), SUM(quantity), SUM(total_minor)
            FROM orders FORCE INDEX (PRIMARY) WHERE id > ? AND id < ? GROUP BY 1, 2, 3, 4 ORDER BY 1""";

    /** The fetch size that makes MySQL's driver hand over each row as it comes. */
    private static final int ROW_BY_ROW = Integer.MIN_VALUE;

    private final JdbcTemplate jdbc;
    private final Sales sales;
    private final LogReader log;
    private final Clock clock;

    SaleCounter(JdbcTemplate usual, Sales sales, LogReader log, Clock clock) {
        this.jdbc = new PatientJdbc(usual);
        this.sales = sales;
        this.log = log;
        this.clock = clock;
        jdbc.setFetchSize(ROW_BY_ROW);
    }

    Report count(String saleId, TimeRange range) {
        Instant asOf = clock.instant();
        SaleDefined sale = sales.find(saleId).orElseThrow(() -> Refusal.notFound("sale"));
        var tally = new Tally(sale, range);
        addOrders(OrderIds.saleTag(saleId), tally);
        addRefusals(saleId.getBytes(UTF_8), tally);
        return tally.report(asOf);
    }

    private void addOrders(String saleTag, Tally tally) {
        jdbc.query(
                GROUPS,
                row -> {
                    tally.add(new OrderGroup(
                            Sql.instant(row, 1),
                            row.getString(2),
                            OrderStatus.of(row.getString(3)),
                            row.getObject(4) == null ? null : Sql.instant(row, 4),
                            row.getLong(5),
                            row.getLong(6),
                            row.getLong(7)));
                },
                saleTag,
                OrderIds.after(saleTag));
    }

    private void addRefusals(byte[] saleKey, Tally tally) {
        try (LogCursor cursor = log.open()) {
            cursor.read(Map.of(), cursor.ends(Topics.REFUSALS), page -> {
                var ofSale = page.stream()
                        .filter(record -> Arrays.equals(record.key(), saleKey))
                        .toList();
                EventCodec.decodeReadable(ofSale, ConsumerRecord::value, RefusalsCounted.class)
                        .forEach(tally::add);
            });
        }
    }
}
