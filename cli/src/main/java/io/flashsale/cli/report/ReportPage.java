package io.flashsale.cli.report;

import static io.flashsale.cli.report.Wording.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import io.flashsale.projector.report.Report;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The report as a page that needs no other file and runs no script. The template escapes every value. */
final class ReportPage {
    record Row(String title, String sku, List<String> figures) {}

    private final Report report;
    private final Wording words;

    ReportPage(Report report) {
        this.report = report;
        words = Wording.of(report.currency(), report.timeZone());
    }

    String html() throws IOException {
        var summary = new Summary(report);
        Map<String, Object> values = Map.of(
                "title", report.title(),
                "sale", report.sale(),
                "period", summary.period(),
                "scope", summary.scope(),
                "figures", summary.figures(),
                "charts", new Charts(report, words).all(),
                "items", report.items().stream().map(this::row).toList());
        try (Reader template = new InputStreamReader(
                Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.mustache")), UTF_8)) {
            return Mustache.compiler().compile(template).execute(values);
        }
    }

    private Row row(Report.Item item) {
        return new Row(
                item.title(),
                item.sku(),
                List.of(
                        count(item.stock()),
                        count(item.unitsPaid()),
                        count(item.unitsHeld()),
                        Wording.sellOut(item.soldOutAfterMs()),
                        count(item.unmetDemand()),
                        words.money(item.revenueMinor())));
    }
}
