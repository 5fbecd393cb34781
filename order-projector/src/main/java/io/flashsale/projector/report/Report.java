package io.flashsale.projector.report;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The figures of a sale, which openapi.json explains one by one. The command line reads them into this record too. */
public record Report(
        String sale,
        String title,
        String currency,
        @Nullable String timeZone,
        Instant startsAt,
        Instant endsAt,
        @Nullable Instant from,
        @Nullable Instant to,
        Instant asOf,
        Funnel funnel,
        @Nullable Double paymentRate,
        @Nullable Double expiryRate,
        long revenueMinor,
        long refundedMinor,
        long peakOrdersPerSecond,
        @Nullable Long soldOutAfterMs,
        long unmetDemand,
        List<Refused> refusals,
        long bucketSeconds,
        List<Point> timeline,
        List<Item> items) {

    public record Funnel(
            long attempts,
            long refused,
            long placed,
            long rejected,
            long confirmed,
            long awaitingPayment,
            long cancelled,
            long expired,
            long paid,
            long refunded) {}

    public record Refused(String reason, long count) {}

    public record Point(
            Instant at, long placed, long paid, long expired, long revenueMinor, long refused, long unmetDemand) {}

    public record Item(
            String sku,
            String title,
            long stock,
            long unitsHeld,
            long unitsPaid,
            long revenueMinor,
            long unmetDemand,
            @Nullable Long soldOutAfterMs) {}
}
