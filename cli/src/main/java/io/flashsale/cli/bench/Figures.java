package io.flashsale.cli.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** What the scenarios of one run found: a section of text for each, and the faults that void the run. */
final class Figures {
    private final StringBuilder section = new StringBuilder();
    private final List<String> faults = new ArrayList<>();
    private String scenario = "";
    private double yardstickPerSecond;

    void begin(String name) {
        scenario = name;
        section.setLength(0);
        section.append(name).append('\n');
    }

    void yardstick(long answers, Duration elapsed) {
        rate("answers", answers, elapsed);
        yardstickPerSecond = answers / seconds(elapsed);
    }

    void rate(String what, long count, Duration elapsed) {
        double perSecond = count / seconds(elapsed);
        String share = yardstickPerSecond == 0
                ? ""
                : String.format(Locale.ROOT, ", %.1f%% of the yardstick", 100 * perSecond / yardstickPerSecond);
        line(
                what + "/s",
                String.format(Locale.ROOT, "%,.0f%s (%,d in %.1f s)", perSecond, share, count, seconds(elapsed)));
    }

    void duration(String what, Duration taken) {
        line(what, String.format(Locale.ROOT, "%,d ms", taken.toMillis()));
    }

    void latency(String what, long p50Micros, long p99Micros) {
        line(what, String.format(Locale.ROOT, "p50 %.1f ms, p99 %.1f ms", p50Micros / 1e3, p99Micros / 1e3));
    }

    /** The latency and costs of a run of wrk, in which every request had to get the expected answer. */
    void closedLoop(Tally tally, Meter meter, String expectedVerdict) throws IOException {
        latency("answer", tally.p50Micros(), tally.p99Micros());
        costs(tally, meter);
        expectOnly(expectedVerdict, tally.verdicts());
        check(tally.unanswered() == 0, tally.unanswered() + " requests got no answer");
    }

    void costs(Tally tally, Meter meter) throws IOException {
        Map<String, Duration> cpu = meter.cpu();
        cpu.put("wrk", tally.cpu());
        costs("request", tally.answers(), cpu, meter);
        check(tally.socketErrors() == 0, tally.socketErrors() + " connections failed or timed out");
    }

    void costs(String each, long count, Map<String, Duration> cpu, Meter meter) throws IOException {
        line("CPU µs/" + each, withTotal(cpu, "%,.1f", used -> used.toNanos() / 1e3 / count));
        Map<String, Long> resident = meter.residentKibOfServices();
        if (!resident.isEmpty()) {
            line("resident MiB", withTotal(resident, "%,.0f", kib -> kib / 1024.0));
        }
    }

    void expectOnly(String expectedVerdict, Map<String, Long> verdicts) {
        check(verdicts.containsKey(expectedVerdict), "no answer was " + expectedVerdict);
        new TreeMap<>(verdicts)
                .forEach(
                        (verdict, count) -> check(verdict.equals(expectedVerdict), count + " answers were " + verdict));
    }

    void check(boolean holds, String otherwise) {
        if (!holds) {
            line("FAULT", otherwise);
            faults.add("in " + scenario + ", " + otherwise);
        }
    }

    void line(String label, String value) {
        section.append(String.format(Locale.ROOT, "  %-16s %s\n", label, value));
    }

    String section() {
        return section.toString();
    }

    List<String> faults() {
        return faults;
    }

    private static <T> String withTotal(Map<String, T> parts, String format, ToDoubleFunction<T> amount) {
        double total = parts.values().stream().mapToDouble(amount).sum();
        return parts.entrySet().stream()
                .map(part ->
                        part.getKey() + " " + String.format(Locale.ROOT, format, amount.applyAsDouble(part.getValue())))
                .collect(Collectors.joining(", ", String.format(Locale.ROOT, format, total) + " (", ")"));
    }

    private static double seconds(Duration duration) {
        return duration.toNanos() / 1e9;
    }
}
