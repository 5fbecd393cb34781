package io.flashsale.cli.bench;

import io.flashsale.cli.Setting;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Orders per second into a new schema by {@code flashsale rebuild}, its start and the creation of tables included. */
final class RebuildRate implements Scenario {
    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        String sale = bench.storedOrders().sale(bench, figures);
        String schema = sale.replace('-', '_');
        String url = bench.target().settings().require(Setting.MYSQL_URL);
        bench.leftovers().add(() -> drop(url, schema));

        Reading rebuild = Reading.ofCommand(bench, "rebuild", "--schema", schema);

        try (Connection mysql = DriverManager.getConnection(url);
                Statement statement = mysql.createStatement();
                ResultSet counts = statement.executeQuery(
                        "SELECT COUNT(*), SUM(sale = '" + sale + "') FROM " + schema + ".orders")) {
            counts.next();
            figures.rate("orders", counts.getLong(1), rebuild.elapsed());
            figures.check(
                    counts.getLong(2) == bench.storedOrders().count(),
                    "the rebuilt schema has " + counts.getLong(2) + " of the sale's orders");
        }
    }

    private static void drop(String url, String schema) {
        try (Connection mysql = DriverManager.getConnection(url);
                Statement statement = mysql.createStatement()) {
            statement.execute("DROP SCHEMA IF EXISTS " + schema);
        } catch (SQLException e) {
            throw new IllegalStateException("The schema " + schema + " is left behind", e);
        }
    }
}
