package io.flashsale.cli.bench;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/**
 * What wrk saw.
 *
 * @param refusals answers with a status of 400 or more
 * @param verdicts how often each answer came, named like {@code 202} or {@code 409 sold_out}
 */
record Tally(
        long startedMicros,
        long elapsedMicros,
        long cpuMicros,
        long answers,
        long refusals,
        long unanswered,
        long socketErrors,
        long p50Micros,
        long p99Micros,
        Map<String, Long> verdicts) {
    Instant startedAt() {
        return Instant.EPOCH.plus(startedMicros, ChronoUnit.MICROS);
    }

    Duration elapsed() {
        return Duration.of(elapsedMicros, ChronoUnit.MICROS);
    }

    Duration cpu() {
        return Duration.of(cpuMicros, ChronoUnit.MICROS);
    }

    long count(String verdict) {
        return verdicts.getOrDefault(verdict, 0L);
    }
}
