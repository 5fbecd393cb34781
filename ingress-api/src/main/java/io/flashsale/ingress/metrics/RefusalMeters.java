package io.flashsale.ingress.metrics;

import io.flashsale.events.Practice;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Metrics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts every refused request by its code. Codes are constants of the program, so there are few. */
@Component
public final class RefusalMeters {
    private static final List<String> USUAL_CODES = List.of(
            "invalid_request",
            "unauthenticated",
            "pass_required",
            "not_found",
            "not_started",
            "ended",
            "paused",
            "sold_out",
            "limit_reached",
            "idempotency_key_reused",
            "rate_limited",
            "busy",
            "outcome_unknown",
            "internal_error");

    private static final String SALES = "/api/sales/";
    private static final Map<String, Counter> BY_CODE = new ConcurrentHashMap<>();

    /** Prometheus sees an increase only from a value that it scraped before, and would miss a sale's first burst. */
    RefusalMeters() {
        USUAL_CODES.forEach(RefusalMeters::counter);
    }

    public static void count(String code, @Nullable String path) {
        boolean practice =
                path != null && path.startsWith(SALES) && Practice.isPractice(path.substring(SALES.length()));
        if (!practice) {
            counter(code).increment();
        }
    }

    private static Counter counter(String code) {
        Counter known = BY_CODE.get(code);
        return known != null
                ? known
                : BY_CODE.computeIfAbsent(code, c -> Metrics.counter("flashsale.refusals", "code", c));
    }
}
