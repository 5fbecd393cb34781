package io.flashsale.ingress.http;

import java.util.List;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.springframework.boot.jetty.ConfigurableJettyWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Puts the router in front of the servlets, and readies Jetty for a crowd. */
@Component
final class ShopServer implements WebServerFactoryCustomizer<ConfigurableJettyWebServerFactory> {
    /** A sale's first second brings every connection at once; the JDK's default backlog is 50. */
    private static final int ACCEPT_BACKLOG = 4096;

    private final List<Route> routes;
    private final Strangers strangers;

    ShopServer(List<Route> routes, Strangers strangers) {
        this.routes = routes;
        this.strangers = strangers;
    }

    @Override
    public void customize(ConfigurableJettyWebServerFactory factory) {
        factory.setThreadPool(new ShopThreads());
        factory.addServerCustomizers(this::prepare);
    }

    private void prepare(Server server) {
        server.setHandler(new Router(routes, strangers, server.getHandler()));
        server.setErrorHandler(Router::explain);
        for (Connector connector : server.getConnectors()) {
            ((ServerConnector) connector).setAcceptQueueSize(ACCEPT_BACKLOG);
            // The cache would keep each connection's tokens, at a cost of about 100 KB per connection.
            connector
                    .getConnectionFactory(HttpConnectionFactory.class)
                    .getHttpConfiguration()
                    .setHeaderCacheSize(0);
        }
    }
}
