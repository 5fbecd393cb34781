package io.flashsale.cli.bench;

import io.flashsale.cli.BackOffice;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** How long the back office takes over what the console asks about a large sale, and over its report and audit. */
final class ConsolePages implements Scenario {
    private static final Duration REPORT_PATIENCE = Duration.ofMinutes(10);

    @Override
    public void run(Bench bench, Figures figures) throws Exception {
        String saleId = bench.storedOrders().sale(bench, figures);
        String sale = BackOffice.salePath(saleId);
        BackOffice backOffice = bench.backOffice();
        JsonNode order =
                backOffice.get(sale + "/orders?limit=1").required("orders").required(0);
        Map<String, String> pages = new LinkedHashMap<>();
        pages.put("sales", "/api/admin/sales");
        pages.put("sale", sale);
        pages.put("live", sale + "/live");
        pages.put("orders", sale + "/orders");
        pages.put(
                "by shopper",
                sale + "/orders?shopper=" + order.required("shopper").asString());
        pages.put("by status", sale + "/orders?status=paid");
        pages.put("timeline", "/api/admin/orders/" + order.required("id").asString() + "/timeline");
        for (String list :
                new String[] {"refunds-due", "webhooks", "changes", "dead-letters", "partitions", "health"}) {
            pages.put(list, "/api/admin/" + list);
        }
        pages.forEach((name, path) -> {
            Instant start = Instant.now();
            backOffice.get(path);
            figures.duration(name, Duration.between(start, Instant.now()));
        });

        Instant start = Instant.now();
        JsonNode report;
        do {
            report = backOffice.get(sale + "/report");
        } while (report.isEmpty() && Instant.now().isBefore(start.plus(REPORT_PATIENCE)));
        figures.duration("report", Duration.between(start, Instant.now()));
        figures.check(
                report.path("funnel").path("confirmed").asLong(0)
                        == bench.storedOrders().count(),
                "the report counts " + report.path("funnel"));

        start = Instant.now();
        bench.audit(saleId, figures);
        figures.rate("audited", bench.storedOrders().count(), Duration.between(start, Instant.now()));
    }
}
