package io.flashsale.projector.replay;

import io.flashsale.events.Fields;
import io.flashsale.events.Topics;
import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.log.LogCursor;
import io.flashsale.projector.log.LogReader;
import io.flashsale.projector.sale.Sales;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ReplayEndpoint {
    /** Each takes heap and a core from the service that decides orders. */
    private final Semaphore downloads = new Semaphore(2);

    private final LogReader log;
    private final Sales sales;

    ReplayEndpoint(LogReader log, Sales sales) {
        this.log = log;
        this.sales = sales;
    }

    @GetMapping("/api/admin/sales/{sale}/events")
    void download(
            @PathVariable String sale,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "false") boolean latest,
            @RequestParam(defaultValue = "jsonl") String format,
            HttpServletResponse response)
            throws IOException {
        boolean csv = format.equals("csv");
        Fields.require(csv || format.equals("jsonl"), "format", "must be jsonl or csv");
        var selection = new Selection(sale, TimeRange.parse("", from, to), latest);
        if (!sales.exists(sale)) {
            throw Refusal.notFound("sale");
        }
        if (!downloads.tryAcquire()) {
            throw Refusal.busy("Two replays are being downloaded already");
        }
        try (Replay replay = new Replay(selection)) {
            try (LogCursor cursor = log.open()) {
                cursor.read(Map.of(), cursor.ends(Topics.RESULTS), replay::add);
            }
            response.setContentType(csv ? "text/csv;charset=UTF-8" : "application/jsonl");
            response.setHeader(
                    HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + sale + "-events." + format + "\"");
            replay.writeTo((csv ? Format.CSV : Format.JSONL).open(response.getOutputStream()));
        } finally {
            downloads.release();
        }
    }
}
