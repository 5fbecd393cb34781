package io.flashsale.projector.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Objects;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * For a statement that reads all of a sale's orders. MySQL is silent until it has read them, which in a large sale takes
 * longer than the pool's socket time-out. The pool restores that time-out when it gets the connection back.
 */
public final class PatientJdbc extends JdbcTemplate {
    private static final Duration PATIENCE = Duration.ofHours(1);

    /** It shares the other's connections, and so its transactions. */
    public PatientJdbc(JdbcTemplate usual) {
        super(Objects.requireNonNull(usual.getDataSource()));
    }

    @Override
    protected void applyStatementSettings(Statement statement) throws SQLException {
        super.applyStatementSettings(statement);
        makePatient(statement.getConnection());
    }

    static void makePatient(Connection connection) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, (int) PATIENCE.toMillis());
    }
}
