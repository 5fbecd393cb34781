package io.flashsale.cli.report;

import io.flashsale.cli.BackOffice;
import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.projector.replay.TimeRange;
import io.flashsale.projector.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "report", description = "Sum up a sale, in the terminal and as one HTML file with charts.")
public final class ReportCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SALE", description = "The sale's id.")
    String sale;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description = "Only what was asked for at this time or later: 2027-02-01T10:00+01:00, or a date in UTC.")
    String from = "";

    @Option(names = "--to", paramLabel = "TIME", description = "Only what was asked for before this time.")
    String to = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The HTML file to write or replace. Default: SALE-report.html.")
    @Nullable
    Path output;

    @Override
    public Integer call() {
        TimeRange range;
        try {
            Fields.saleId("SALE", sale);
            range = TimeRange.parse("--", from, to);
        } catch (InvalidField e) {
            throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()), e);
        }
        Report report = fetch(range);
        Path file = output == null ? Path.of(sale + "-report.html") : output;
        try {
            Files.writeString(file, new ReportPage(report).html());
        } catch (IOException e) {
            throw new Failure("Cannot write the report (" + e + ")", "Name another file with --output", e);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println(new Summary(report).text());
        out.println("Charts: " + file.toAbsolutePath());
        return 0;
    }

    /** The back office holds each request for a moment, so asking again at once is no busy loop. */
    private Report fetch(TimeRange range) {
        BackOffice backOffice = backOffice(Settings.load());
        String path = BackOffice.salePath(sale) + "/report?from=" + Objects.toString(range.from(), "") + "&to="
                + Objects.toString(range.to(), "");
        Instant giveUp = Instant.now().plus(PATIENCE);
        try (Progress progress = new Progress()) {
            progress.show("Counting the orders");
            while (Instant.now().isBefore(giveUp)) {
                JsonNode answer = backOffice.get(path);
                if (!answer.path("stale").asBoolean(true)) {
                    return JsonMapper.shared().treeToValue(answer, Report.class);
                }
            }
        }
        throw new Failure("The back office is still counting", "See `flashsale logs projector`, or try again later");
    }

    /** An analyst's token is enough, and one from the environment comes before the local stack's. */
    private static BackOffice backOffice(Settings settings) {
        String token = settings.variable(Setting.ADMIN_TOKEN.variable())
                .or(() -> settings.variable(Setting.ANALYST_TOKEN.variable()))
                .orElseGet(() -> settings.require(Setting.ADMIN_TOKEN));
        return new BackOffice(settings.requireUrl(Setting.ADMIN_URL), token);
    }
}
