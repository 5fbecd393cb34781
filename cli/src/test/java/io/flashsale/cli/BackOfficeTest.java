package io.flashsale.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BackOfficeTest {
    private HttpServer server;

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void aProblemDocumentBecomesItsDetailAndACure() throws IOException {
        BackOffice backOffice = answering(401, "{\"title\":\"Unauthorized\",\"detail\":\"The token is wrong.\"}");

        assertThatThrownBy(() -> backOffice.get("/api/admin/sales"))
                .isInstanceOf(Failure.class)
                .hasMessage("The back office answered 401: The token is wrong. Check FLASHSALE_ADMIN_TOKEN.");
    }

    @Test
    void aRefusedChangeKeepsItsReasonToo() throws IOException {
        BackOffice backOffice = answering(401, "{\"detail\":\"The token is wrong.\"}");

        assertThatThrownBy(() -> backOffice.put("/api/admin/sales/drop", "{}"))
                .hasMessage("The back office answered 401: The token is wrong. Check FLASHSALE_ADMIN_TOKEN.");
    }

    @Test
    void aPostWithAWrongTokenSaysSo() throws IOException {
        BackOffice backOffice = answering(401, "{}");

        assertThatThrownBy(() -> backOffice.post("/api/admin/sales/drop/items", "{}"))
                .hasMessage("The back office answered 401: The token was refused. Check FLASHSALE_ADMIN_TOKEN.");
    }

    @Test
    void aChangeWhoseAnswerIsLostIsNotSentAgain() throws IOException {
        var requests = new AtomicInteger();
        BackOffice backOffice = servedBy(exchange -> {
            requests.incrementAndGet();
            exchange.close();
        });

        assertThatThrownBy(() -> backOffice.post("/api/admin/sales/drop/items", "{}"))
                .hasMessageContaining("Cannot reach");
        assertThat(requests).hasValue(1);
    }

    @Test
    void anotherProgramsPageBlamesTheUrl() throws IOException {
        BackOffice backOffice = answering(200, "<html>");

        assertThatThrownBy(() -> backOffice.get("/api/admin/sales")).hasMessageContaining("FLASHSALE_ADMIN_URL");
    }

    @Test
    void findingWhatIsMissingIsNoFailure() throws IOException {
        assertThat(answering(404, "{}").find(BackOffice.salePath("a b/c?"))).isEmpty();
    }

    private BackOffice answering(int status, String body) throws IOException {
        return servedBy(exchange -> {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
            exchange.close();
        });
    }

    private BackOffice servedBy(HttpHandler handler) throws IOException {
        InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
        server = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        server.createContext("/", handler);
        server.start();
        return new BackOffice(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()), "token");
    }
}
