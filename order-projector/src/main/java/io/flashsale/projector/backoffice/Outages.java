package io.flashsale.projector.backoffice;

import io.flashsale.projector.log.BehindTheLog;
import io.flashsale.projector.log.LogUnavailable;
import io.flashsale.stockguard.GateUnavailable;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.TransactionException;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** Tells a failure that passes by itself from a defect. JPA and JDBC wrap the same cause differently. */
final class Outages {
    private static final String CONNECTION_ERRORS = "08";

    private Outages() {}

    /** The server that is away or too busy, or null if this failure is of another kind. */
    static @Nullable String serverBehind(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof GateUnavailable || cause instanceof JedisConnectionException) {
                return "Redis";
            }
            if (cause instanceof LogUnavailable) {
                return "Kafka";
            }
            if (cause instanceof BehindTheLog
                    || cause instanceof SQLTransientException
                    || cause instanceof SQLRecoverableException
                    || cause instanceof TransactionException
                    || (cause instanceof SQLException sql && isAboutConnection(sql))) {
                return "MySQL";
            }
        }
        return null;
    }

    private static boolean isAboutConnection(SQLException failure) {
        // A rollback on a broken connection hides the first failure behind the pool's, which has no SQL state.
        return failure.getSQLState() == null || failure.getSQLState().startsWith(CONNECTION_ERRORS);
    }
}
