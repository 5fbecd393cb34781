package io.flashsale.projector.audit;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.List;

/**
 * What an audit found, as the API gives it.
 *
 * @param curable whether all the drift is in Redis, and so a rebuild from MySQL would end it
 */
record Audit(
        String sale,
        String verdict,
        Instant checkedAt,
        int items,
        long orders,
        long drift,
        long lag,
        List<Difference> differences,
        @JsonIgnore boolean curable) {

    record Difference(String kind, String subject, String id, String redis, String topics, String mysql) {}
}
