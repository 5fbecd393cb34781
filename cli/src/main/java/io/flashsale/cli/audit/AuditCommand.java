package io.flashsale.cli.audit;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Settings;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "audit", description = "Compare Redis, the topics and MySQL. Exits with 1 if they disagree.")
public final class AuditCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SALE", arity = "0..1", description = "The sale to audit (default: every sale).")
    @Nullable
    String sale;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "How long to give a sale's lag to clear (default: ${DEFAULT-VALUE}).")
    int waitSeconds = 5;

    @Option(names = "--json", description = "Print each sale's audit as a line of JSON.")
    boolean json;

    @Override
    public Integer call() throws InterruptedException {
        var backOffice = new BackOffice(Settings.load());
        List<String> sales = new ArrayList<>();
        if (sale == null) {
            backOffice.forEach(
                    "/api/admin/sales", "sales", one -> sales.add(one.path("id").asString()));
        } else {
            sales.add(sale);
        }
        List<String> drifted = new ArrayList<>();
        for (String id : sales) {
            Audit audit;
            try (var progress = new Progress()) {
                progress.show("Auditing " + id + "...");
                audit = Audit.of(backOffice, id, Duration.ofSeconds(waitSeconds));
            }
            print(id, audit);
            if (audit.verdict().equals("drift")) {
                drifted.add(id);
            }
        }
        if (!drifted.isEmpty()) {
            throw new Failure(
                    "The stores disagree about " + String.join(", ", drifted),
                    "Counts that differ in Redis alone heal in about a minute; for the rest, see docs/audit.md");
        }
        if (sales.isEmpty()) {
            spec.commandLine().getErr().println("There is no sale to audit.");
        }
        return 0;
    }

    private void print(String id, Audit audit) {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(audit.json());
        } else {
            out.println(id + ": " + audit.summary());
            audit.differences().forEach(line -> out.println("  " + line));
        }
    }
}
