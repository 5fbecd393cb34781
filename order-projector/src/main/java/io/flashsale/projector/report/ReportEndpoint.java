package io.flashsale.projector.report;

import io.flashsale.projector.replay.TimeRange;
import java.time.Clock;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class ReportEndpoint implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMillis(600);

    private final Reports reports;

    ReportEndpoint(SaleCounter counter, Clock clock) {
        reports = new Reports(counter::count, clock, PATIENCE);
    }

    @GetMapping("/api/admin/sales/{sale}/report")
    ResponseEntity<Reports.Answer> report(
            @PathVariable String sale,
            @RequestParam(defaultValue = "") String from,
            @RequestParam(defaultValue = "") String to)
            throws InterruptedException {
        return reports.ask(sale, TimeRange.parse("", from, to))
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.accepted()
                        .header(HttpHeaders.RETRY_AFTER, "1")
                        .build());
    }

    @Override
    public void close() {
        reports.close();
    }
}
