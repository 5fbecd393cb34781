package io.flashsale.cli.sale;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Settings;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Currency;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;

@Command(name = "import", description = "Replace a sale's items with those in a spreadsheet's CSV file.")
final class ImportCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "SALE", description = "An existing sale.")
    String sale;

    @Parameters(
            index = "1",
            paramLabel = "FILE.csv",
            description = "Has the columns sku, title, price (such as 129.00, in the sale's currency) and stock.")
    Path file;

    @Option(names = "--dry-run", description = "Show the items as they were read, and change nothing.")
    boolean dryRun;

    @Option(names = "--decimal-mark", paramLabel = "point|comma", description = "Settles numbers such as 1,299.")
    String decimalMark = "";

    @Option(names = "--encoding", paramLabel = "NAME", description = "Such as windows-1252 (default: UTF-8).")
    String encoding = "UTF-8";

    @Override
    public void run() {
        String path = "%s/import?dryRun=%s&decimalMark=%s&encoding=%s"
                .formatted(
                        BackOffice.salePath(sale),
                        dryRun,
                        URLEncoder.encode(decimalMark, UTF_8),
                        URLEncoder.encode(encoding, UTF_8));
        byte[] content = SaleFile.contentOf(file);
        JsonNode result = new BackOffice(Settings.load()).send("POST", path, "text/csv", content);
        PrintWriter out = spec.commandLine().getOut();
        if (dryRun) {
            printItems(result, out);
        }
        out.printf(
                "%s: %s added, %s changed, %s removed, %s unchanged.%s%n",
                sale,
                result.path("added"),
                result.path("changed"),
                result.path("removed"),
                result.path("unchanged"),
                dryRun ? " This was a dry run." : "");
    }

    private static void printItems(JsonNode result, PrintWriter out) {
        Currency currency = Currency.getInstance(result.path("currency").asString());
        String row = "%-20s %14s %10s  %s%n";
        out.printf(row, "SKU", "PRICE " + currency, "STOCK", "TITLE");
        for (JsonNode item : result.path("items")) {
            out.printf(
                    row,
                    item.path("sku").asString(),
                    BigDecimal.valueOf(item.path("priceMinor").asLong(), currency.getDefaultFractionDigits()),
                    item.path("stock"),
                    item.path("title").asString());
        }
    }
}
