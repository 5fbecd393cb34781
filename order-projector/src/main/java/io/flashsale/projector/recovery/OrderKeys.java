package io.flashsale.projector.recovery;

import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/**
 * The secondary keys of the orders. A rebuild goes without them: MySQL builds a key by sorting several times faster than
 * by inserting into it at random. They may be missing only while a catch-up is unfinished, when nothing is decided.
 */
@Component
public final class OrderKeys {
    /** As the migrations leave them. */
    private static final Map<String, String> ADDITIONS = Map.of(
            "by_shopper", "ADD UNIQUE KEY by_shopper (sale, shopper, sequence)",
            "by_status", "ADD KEY by_status (sale, status, pay_by)");

    private final JdbcTemplate jdbc;

    OrderKeys(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    void drop() {
        alter(present().stream()
                .filter(ADDITIONS::containsKey)
                .map(key -> "DROP KEY " + key)
                .toList());
    }

    void addMissing() {
        List<String> present = present();
        alter(ADDITIONS.keySet().stream()
                .filter(key -> !present.contains(key))
                .map(ADDITIONS::get)
                .toList());
    }

    private List<String> present() {
        return jdbc.queryForList(
                "SELECT DISTINCT index_name FROM information_schema.statistics"
                        + " WHERE table_schema = DATABASE() AND table_name = 'orders'",
                String.class);
    }

    private void alter(List<String> changes) {
        if (!changes.isEmpty()) {
            jdbc.execute("ALTER TABLE orders " + String.join(", ", changes));
        }
    }
}
