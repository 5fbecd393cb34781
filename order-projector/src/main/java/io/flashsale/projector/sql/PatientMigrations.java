package io.flashsale.projector.sql;

import java.sql.SQLException;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.springframework.stereotype.Component;

/** A migration may read every stored order. One that timed out would be left half done, since DDL is not rolled back. */
@Component
final class PatientMigrations extends BaseCallback {
    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        try {
            PatientJdbc.makePatient(context.getConnection());
        } catch (SQLException e) {
            throw new FlywayException(e);
        }
    }
}
