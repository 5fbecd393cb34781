package io.flashsale.ingress.http;

import java.util.List;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.springframework.boot.jetty.ConfigurableJettyWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** Puts the router in front of the servlets, and readies Jetty for a crowd. */
@Component
final class ShopServer implements WebServerFactoryCustomizer<ConfigurableJettyWebServerFactory> {
    private static final int MAX_CONNECTIONS = 100_000;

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
        var connector = new ShopConnector((ServerConnector) server.getConnectors()[0]);
        server.setConnectors(new Connector[] {connector});
        server.addBean(new NetworkConnectionLimit(MAX_CONNECTIONS, connector));
    }
}
