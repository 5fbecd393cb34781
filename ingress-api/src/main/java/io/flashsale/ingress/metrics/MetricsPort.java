package io.flashsale.ingress.metrics;

import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.io.IOException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.stereotype.Component;

/**
 * Serves the metrics apart from the public port. Spring's own management port would take the health checks with it,
 * and start a second application context.
 */
@Component
@ConditionalOnProperty("flashsale.metrics-port")
final class MetricsPort implements AutoCloseable {
    private final HTTPServer server;

    MetricsPort(
            PrometheusRegistry registry,
            @Value("${server.address:0.0.0.0}") String address,
            @Value("${flashsale.metrics-port}") int port)
            throws IOException {
        server = HTTPServer.builder()
                .hostname(address)
                .port(port)
                .metricsHandlerPath("/actuator/prometheus")
                .registry(registry)
                .buildAndStart();
    }

    @Override
    public void close() {
        server.close();
    }
}
