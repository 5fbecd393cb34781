package io.flashsale.ingress.http;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;

/** The shop's port, readied for a crowd. */
final class ShopConnector extends ServerConnector {
    /** A sale's first second brings every connection at once; the JDK's default backlog is 50. */
    private static final int ACCEPT_BACKLOG = 4096;

    private static final int USUAL_REQUEST_BYTES = 1536;
    private static final int USUAL_ANSWER_HEADER_BYTES = 512;
    private static final int MAX_ANSWER_HEADER_BYTES = 16 * 1024;

    /** They read and write for every route. Jetty would give them half the cores, and each keeps a thread of the pool. */
    private static final int SELECTORS = Math.min(Runtime.getRuntime().availableProcessors(), 16);

    /** Takes the place of the connector that Spring Boot configured. */
    ShopConnector(ServerConnector configured) {
        super(
                configured.getServer(),
                null,
                null,
                new SpareBuffers(),
                1,
                SELECTORS,
                configured.getConnectionFactories().toArray(ConnectionFactory[]::new));
        setHost(configured.getHost());
        setPort(configured.getPort());
        setIdleTimeout(configured.getIdleTimeout());
        setAcceptQueueSize(ACCEPT_BACKLOG);
        HttpConfiguration http =
                getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        // Small enough for SpareBuffers to keep. Larger messages still pass.
        http.setUseInputDirectByteBuffers(false);
        http.setUseOutputDirectByteBuffers(false);
        http.setInputBufferSize(USUAL_REQUEST_BYTES);
        http.setResponseHeaderSize(USUAL_ANSWER_HEADER_BYTES);
        http.setMaxResponseHeaderSize(MAX_ANSWER_HEADER_BYTES);
        // The cache would keep each connection's tokens, at a cost of about 100 KB per connection.
        http.setHeaderCacheSize(0);
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        var endPoint = new ListeningEndPoint(channel, selector, key, getScheduler());
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }
}
