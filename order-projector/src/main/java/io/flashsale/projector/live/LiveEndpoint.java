package io.flashsale.projector.live;

import io.flashsale.projector.backoffice.Refusal;
import io.flashsale.projector.sale.Sales;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
final class LiveEndpoint {
    record LiveSale(
            String sale,
            Instant countedAt,
            SaleCounts.Funnel funnel,
            SaleCounts.Stock stock,
            @Nullable DecisionLatency latency,
            @Nullable List<RefusalTotals.Total> refusals) {}

    private final Sales sales;
    private final SaleCounts counts;
    private final Recounts recounts;
    private final RefusalTotals refusals;

    LiveEndpoint(Sales sales, SaleCounts counts, Recounts recounts, RefusalTotals refusals) {
        this.sales = sales;
        this.counts = counts;
        this.recounts = recounts;
        this.refusals = refusals;
    }

    @GetMapping(path = "/api/admin/sales/{sale}/live", produces = MediaType.APPLICATION_JSON_VALUE)
    LiveSale get(@PathVariable String sale) {
        if (!sales.exists(sale)) {
            throw Refusal.notFound("sale");
        }
        recounts.watch(sale);
        SaleCounts.Count count = counts.of(sale);
        return new LiveSale(sale, count.at(), count.funnel(), count.stock(), count.latency(), refusals.of(sale));
    }
}
