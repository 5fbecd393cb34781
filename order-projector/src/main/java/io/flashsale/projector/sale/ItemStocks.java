package io.flashsale.projector.sale;

import com.mysql.cj.exceptions.MysqlErrorNumbers;
import io.flashsale.events.Units;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The back office's side of the item rows. It writes stock alone: the projector counts what is taken meanwhile. */
@Component
public final class ItemStocks {
    private final JdbcTemplate jdbc;

    ItemStocks(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** What is taken of each item, by sku. An item of which nothing is taken is left out. */
    Map<String, Units> taken(String sale) {
        Map<String, Units> taken = new HashMap<>();
        jdbc.query(
                "SELECT sku, held, paid, withdrawn FROM items WHERE sale = ? AND held + paid + withdrawn > 0",
                row -> {
                    taken.put(row.getString(1), new Units(row.getLong(2), row.getLong(3), row.getLong(4)));
                },
                sale);
        return taken;
    }

    /** A removed item is first set to a stock of 0, so that the table's own check refuses it if any is taken. */
    void write(StockChange change) {
        try {
            jdbc.batchUpdate(
                    "INSERT INTO items (sale, sku, stock) VALUES (?, ?, ?) AS given"
                            + " ON DUPLICATE KEY UPDATE stock = given.stock",
                    change.stocks().entrySet().stream()
                            .map(item -> new Object[] {change.sale(), item.getKey(), item.getValue()})
                            .toList());
        } catch (DataAccessException e) {
            if (e.getMostSpecificCause() instanceof SQLException cause
                    && cause.getErrorCode() == MysqlErrorNumbers.ER_CHECK_CONSTRAINT_VIOLATED) {
                throw new StockTaken(overdrawn(change));
            }
            throw e;
        }
        if (!change.removed().isEmpty()) {
            JdbcClient.create(jdbc)
                    .sql("DELETE FROM items WHERE sale = :sale AND sku IN (:skus)")
                    .param("sale", change.sale())
                    .param("skus", change.removed())
                    .update();
        }
    }

    /** MySQL does not say which row failed. The failed statement still holds that row's lock, so it can be found. */
    private String overdrawn(StockChange change) {
        Map<String, Units> taken = taken(change.sale());
        return change.stocks().entrySet().stream()
                .filter(item -> taken.getOrDefault(item.getKey(), Units.NONE).taken() > item.getValue())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(change.stocks().firstKey());
    }
}
