package io.flashsale.cli.report;

import static io.flashsale.cli.report.Wording.count;
import static io.flashsale.cli.report.Wording.percent;

import io.flashsale.projector.report.Report;
import java.util.List;
import java.util.Locale;

/** The headline figures, with which both the terminal's text and the page begin. */
final class Summary {
    record Figure(String label, String value, String note) {}

    private final Report report;
    private final Wording words;

    Summary(Report report) {
        this.report = report;
        words = Wording.of(report.currency(), report.timeZone());
    }

    String period() {
        return words.time(report.startsAt()) + " to " + words.time(report.endsAt()) + " (" + words.zone() + ")";
    }

    String scope() {
        return "Counted on " + words.time(report.asOf())
                + (report.from() == null ? "" : "; only from " + words.time(report.from()))
                + (report.to() == null ? "" : "; only before " + words.time(report.to()));
    }

    List<Figure> figures() {
        Report.Funnel funnel = report.funnel();
        List<Report.Item> onSale =
                report.items().stream().filter(item -> item.stock() > 0).toList();
        long soldOut =
                onSale.stream().filter(item -> item.soldOutAfterMs() != null).count();
        return List.of(
                new Figure(
                        "Revenue",
                        words.money(report.revenueMinor()),
                        words.money(report.refundedMinor()) + " more was refunded"),
                new Figure(
                        "Orders",
                        count(funnel.placed()),
                        "at the peak " + Wording.rate((double) report.peakOrdersPerSecond())),
                new Figure(
                        "Time to sell out",
                        Wording.sellOut(report.soldOutAfterMs()),
                        "items sold out: " + count(soldOut) + " of " + count(onSale.size())),
                new Figure(
                        "Payment rate",
                        percent(report.paymentRate()),
                        count(funnel.paid()) + " paid of " + count(funnel.confirmed()) + " confirmed"),
                new Figure(
                        "Expiry rate",
                        percent(report.expiryRate()),
                        count(funnel.expired()) + " expired, " + count(funnel.cancelled()) + " cancelled, "
                                + count(funnel.awaitingPayment()) + " open"),
                new Figure(
                        "Unmet demand",
                        count(report.unmetDemand()),
                        "of " + count(funnel.attempts()) + " attempts met a sold-out item"));
    }

    String text() {
        var text =
                new StringBuilder(report.title() + " (" + report.sale() + ")\n" + period() + "\n" + scope() + "\n\n");
        for (Figure figure : figures()) {
            text.append(String.format(Locale.ROOT, "  %-17s %-18s %s\n", figure.label, figure.value, figure.note));
        }
        return text.toString();
    }
}
