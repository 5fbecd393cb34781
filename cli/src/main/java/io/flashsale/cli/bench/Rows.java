package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A sale's committed orders in MySQL. */
final class Rows implements AutoCloseable {
    private static final Duration STALL = Duration.ofSeconds(30);
    private static final String HELD = "SELECT SUM(held) FROM items WHERE sale = ?";
    private static final long POLL_MILLIS = 10;

    private final Connection mysql;
    private final String sale;

    Rows(String mysqlUrl, String sale) {
        this.sale = sale;
        try {
            mysql = DriverManager.getConnection(mysqlUrl);
        } catch (SQLException e) {
            throw new Failure(
                    "Cannot reach MySQL to count the orders", "Run `flashsale up`, or check FLASHSALE_MYSQL_URL", e);
        }
    }

    /**
     * Returns once this many units are held, or no more arrive. It watches the item's counter, which commits with the
     * rows, because counting them over and over would slow what is being measured.
     */
    void awaitHeld(long units) throws SQLException, InterruptedException {
        await(HELD, units);
    }

    void awaitPaid(long units) throws SQLException, InterruptedException {
        await("SELECT SUM(paid) FROM items WHERE sale = ?", units);
    }

    private void await(String counter, long units) throws SQLException, InterruptedException {
        long seen = -1;
        Instant giveUp = Instant.MAX;
        while (Instant.now().isBefore(giveUp)) {
            long count = number(counter);
            if (count >= units) {
                return;
            }
            if (count > seen) {
                seen = count;
                giveUp = Instant.now().plus(STALL);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Holds the item's row meanwhile, so that the projector can commit none of the sale's orders. */
    void whileLocked(Runnable work) throws SQLException {
        mysql.setAutoCommit(false);
        try {
            number("SELECT held FROM items WHERE sale = ? FOR UPDATE");
            work.run();
        } finally {
            mysql.setAutoCommit(true);
        }
    }

    /** Each accepted purchase must be one row that holds its unit, and there must be no other row. */
    void expect(long accepted, Figures figures) throws SQLException {
        long rows = number("SELECT COUNT(*) FROM orders WHERE sale = ?");
        long held = number(HELD);
        figures.check(
                rows == accepted && held == accepted,
                accepted + " purchases were accepted, but MySQL has " + rows + " rows that hold " + held + " units");
    }

    void expectStatus(String status, long expected, Figures figures) throws SQLException {
        long rows = number("SELECT COUNT(*) FROM orders WHERE sale = ? AND status = '" + status + "'");
        figures.check(rows == expected, expected + " orders should be " + status + ", but MySQL has " + rows);
    }

    Instant firstDeadline() throws SQLException {
        return deadline("MIN");
    }

    Instant lastDeadline() throws SQLException {
        return deadline("MAX");
    }

    /** In the order of purchase, as shoppers would pay: by id, MySQL would have an easy time of it. */
    List<String> idsAsPlaced() throws SQLException {
        return idsAndShoppers().stream().map(Map.Entry::getKey).toList();
    }

    /** Keeps the projector from committing this sale's orders. */
    void lockItemsUntilClosed() throws SQLException {
        mysql.setAutoCommit(false);
        number(HELD + " FOR UPDATE");
    }

    List<Map.Entry<String, String>> idsAndShoppers() throws SQLException {
        List<Map.Entry<String, String>> ids = new ArrayList<>();
        try (PreparedStatement query =
                mysql.prepareStatement("SELECT id, shopper FROM orders WHERE sale = ? ORDER BY placed_at")) {
            query.setString(1, sale);
            try (ResultSet result = query.executeQuery()) {
                while (result.next()) {
                    ids.add(Map.entry(result.getString(1), result.getString(2)));
                }
            }
        }
        return ids;
    }

    private Instant deadline(String which) throws SQLException {
        long micros = number(
                "SELECT TIMESTAMPDIFF(MICROSECOND, '1970-01-01', " + which + "(pay_by)) FROM orders WHERE sale = ?");
        return Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
    }

    private long number(String sql) throws SQLException {
        try (PreparedStatement query = mysql.prepareStatement(sql)) {
            query.setString(1, sale);
            try (ResultSet result = query.executeQuery()) {
                result.next();
                return result.getLong(1);
            }
        }
    }

    @Override
    public void close() throws SQLException {
        mysql.close();
    }
}
