package io.flashsale.system.harness;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Reads the stack's MySQL. Each query connects anew, so it outlives a restart. */
public record Database(String url) {
    public record OrderRow(String id, String sku, String shopper, int quantity, String status, int version) {}

    public record ItemRow(int stock, int held, int paid, int withdrawn) {}

    public JdbcClient.StatementSpec sql(String sql, Object... parameters) {
        return JdbcClient.create(new DriverManagerDataSource(url)).sql(sql).params(parameters);
    }

    public List<OrderRow> orders(Sale sale) {
        return sql("SELECT id, sku, shopper, quantity, status, version FROM orders WHERE sale = ?", sale.id())
                .query(OrderRow.class)
                .list();
    }

    public ItemRow item(Sale sale, String sku) {
        return sql("SELECT stock, held, paid, withdrawn FROM items WHERE sale = ? AND sku = ?", sale.id(), sku)
                .query(ItemRow.class)
                .single();
    }

    /** A new connection, which the caller closes. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(url);
    }

    /** Holds the rows of the sale's items, and so any batch of its orders, until the connection is closed. */
    public Connection lockItems(Sale sale) throws SQLException {
        Connection connection = connect();
        connection.setAutoCommit(false);
        try (PreparedStatement lock = connection.prepareStatement("SELECT sku FROM items WHERE sale = ? FOR UPDATE")) {
            lock.setString(1, sale.id());
            lock.execute();
        }
        return connection;
    }

    /** Holds up every statement on the table of orders, until the connection is closed. */
    public Connection lockOrders() throws SQLException {
        Connection connection = connect();
        try (Statement lock = connection.createStatement()) {
            lock.execute("LOCK TABLES orders WRITE");
        }
        return connection;
    }

    public int transactionsWaitingForLocks() {
        return sql("SELECT count FROM information_schema.innodb_metrics WHERE name = 'lock_row_lock_current_waits'")
                .query(Integer.class)
                .single();
    }
}
