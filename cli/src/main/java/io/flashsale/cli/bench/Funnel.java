package io.flashsale.cli.bench;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How far the shoppers of a rehearsal got, by what the shop told them. Safe for any thread. */
final class Funnel {
    enum Step {
        ARRIVED,
        ADMITTED,
        ORDERED,
        RESERVED
    }

    private static final int BAR_CHARS = 40;

    /** What a crowd may hear from a shop that works. */
    private static final Set<String> ORDINARY_REFUSALS = Set.of("sold_out", "gave_up", "paused", "ended");

    private final Map<Step, Integer> reached = new TreeMap<>();
    private final Map<String, Integer> endings = new TreeMap<>();
    private final Map<String, Integer> refusals = new TreeMap<>();

    synchronized void reach(Step step) {
        reached.merge(step, 1, Integer::sum);
    }

    synchronized void endWith(String orderStatus) {
        endings.merge(orderStatus, 1, Integer::sum);
    }

    synchronized void turnAway(String code) {
        refusals.merge(code, 1, Integer::sum);
    }

    synchronized String progress() {
        return "%d arrived, %d admitted, %d reserved, %d paid"
                .formatted(
                        count(Step.ARRIVED),
                        count(Step.ADMITTED),
                        count(Step.RESERVED),
                        endings.getOrDefault("paid", 0));
    }

    /** The refusals that point at a fault, or an empty text. */
    synchronized String faults() {
        return refusals.entrySet().stream()
                .filter(refusal -> !ORDINARY_REFUSALS.contains(refusal.getKey()))
                .map(refusal -> refusal.getValue() + " shoppers got " + refusal.getKey())
                .collect(Collectors.joining(", "));
    }

    synchronized String chart() {
        StringBuilder chart = new StringBuilder();
        for (Step step : Step.values()) {
            chart.append(bar(step.name().toLowerCase(Locale.ROOT), count(step)));
        }
        chart.append("\nHow their orders ended\n");
        endings.forEach((status, count) -> chart.append(bar("  " + status, count)));
        if (!refusals.isEmpty()) {
            chart.append("\nTurned away\n");
            refusals.forEach((code, count) -> chart.append(bar("  " + code, count)));
        }
        return chart.toString();
    }

    private int count(Step step) {
        return reached.getOrDefault(step, 0);
    }

    private String bar(String label, int count) {
        int length = (int) Math.ceil((double) BAR_CHARS * count / Math.max(1, count(Step.ARRIVED)));
        return String.format(Locale.ROOT, "%-19s %5d  %s", label.replace('_', ' '), count, "█".repeat(length))
                        .stripTrailing()
                + "\n";
    }
}
