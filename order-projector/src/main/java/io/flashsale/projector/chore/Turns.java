package io.flashsale.projector.chore;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.stereotype.Component;

/**
 * Lets one projector at a time do a job, by a MySQL lock that dies with its holder. It only saves work: a turn can be
 * lost unnoticed, so each job must also be harmless when done twice.
 */
@Component
public final class Turns {
    private final DataSource database;

    Turns(DataSource database) {
        this.database = database;
    }

    /** Runs the job unless someone else is at it, and returns whether it ran. */
    public boolean take(String name, Runnable job) {
        try (Connection connection = database.getConnection()) {
            if (!call(connection, "SELECT GET_LOCK(MD5(CONCAT(DATABASE(), ?)), 0)", name)) {
                return false;
            }
            try {
                job.run();
            } finally {
                call(connection, "SELECT RELEASE_LOCK(MD5(CONCAT(DATABASE(), ?)))", name);
            }
            return true;
        } catch (SQLException e) {
            throw new DataAccessResourceFailureException("MySQL did not answer", e);
        }
    }

    private static boolean call(Connection connection, String sql, String name) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setString(1, name);
            try (ResultSet answer = statement.executeQuery()) {
                return answer.next() && answer.getBoolean(1);
            }
        }
    }
}
