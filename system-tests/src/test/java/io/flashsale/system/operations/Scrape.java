package io.flashsale.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Http;
import io.flashsale.system.harness.Stack;
import java.util.List;
import java.util.stream.Stream;

/** The samples that both services give Prometheus at one moment. */
public record Scrape(List<String> samples) {
    static final String PATH = "/actuator/prometheus";

    public static Scrape of(Stack stack) {
        return new Scrape(Stream.of(
                        new Http("http://127.0.0.1:" + (stack.port() + 7)),
                        stack.backOffice().http())
                .flatMap(service -> service.get(PATH).send().expect(200).body().lines())
                .filter(line -> !line.startsWith("#"))
                .toList());
    }

    /** The sum of a metric's samples that have all these labels, each written as {@code name="value"}. */
    public double sum(String metric, String... labels) {
        List<String> found = samples.stream()
                .filter(line -> line.startsWith(metric + "{") || line.startsWith(metric + " "))
                .filter(line -> Stream.of(labels).allMatch(line::contains))
                .toList();
        assertThat(found).as("samples of %s with %s", metric, List.of(labels)).isNotEmpty();
        return found.stream()
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    double since(Scrape earlier, String metric, String... labels) {
        return sum(metric, labels) - earlier.sum(metric, labels);
    }
}
