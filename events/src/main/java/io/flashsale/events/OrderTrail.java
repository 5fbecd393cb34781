package io.flashsale.events;

import java.lang.System.Logger.Level;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Lets an order id be followed through the logs of both services. It gathers one batch, on one thread, into a line per
 * step that lists the ids: a line for each order would cost more than deciding it.
 */
public final class OrderTrail {
    private static final System.Logger LOG = System.getLogger("flashsale.trail");

    /** Bounds the memory of lines that wait for the disk, and stays below what container runtimes split. */
    private static final int LINE_CHARS = 8000;

    private final Map<String, StringBuilder> lines = new LinkedHashMap<>();

    /** A payment provider may name an order by any text, which has no place in a log. */
    public void add(String step, String orderId) {
        StringBuilder line = lines.computeIfAbsent(step, OrderTrail::begin);
        line.append(' ').append(OrderIds.isWellFormed(orderId) ? orderId : "?");
        if (line.length() >= LINE_CHARS) {
            LOG.log(Level.INFO, line.toString());
            lines.remove(step);
        }
    }

    public void write() {
        lines.values().forEach(line -> LOG.log(Level.INFO, line.toString()));
        lines.clear();
    }

    private static StringBuilder begin(String step) {
        return new StringBuilder(1024).append(step).append(':');
    }
}
