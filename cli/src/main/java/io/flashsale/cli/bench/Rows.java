package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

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
        long seen = -1;
        Instant giveUp = Instant.MAX;
        while (Instant.now().isBefore(giveUp)) {
            long held = number(HELD);
            if (held >= units) {
                return;
            }
            if (held > seen) {
                seen = held;
                giveUp = Instant.now().plus(STALL);
            }
            Thread.sleep(POLL_MILLIS);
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
