package io.flashsale.cli.bench;

import io.flashsale.cli.HttpAnswer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;

/** An HTTP request, which either wrk or Java's clients can send. */
record Request(String method, String path, Map<String, String> headers, String body) {
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(30);

    byte[] onTheWire(URI base) {
        StringBuilder text = new StringBuilder(512);
        text.append(method + " " + base.getRawPath() + path + " HTTP/1.1\r\nHost: " + base.getRawAuthority() + "\r\n");
        headers.forEach((name, value) -> text.append(name + ": " + value + "\r\n"));
        text.append("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body);
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    HttpRequest forClient(URI base) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path))
                .timeout(ANSWER_TIMEOUT)
                .method(method, body.isEmpty() ? BodyPublishers.noBody() : BodyPublishers.ofString(body));
        headers.forEach(request::header);
        return request.build();
    }

    /**
     * Sends it and waits, all on the caller's thread. {@link java.net.http.HttpClient} would add thread switches of its
     * own to what is timed.
     */
    HttpAnswer send(URI base) throws IOException {
        var connection = (HttpURLConnection) URI.create(base + path).toURL().openConnection();
        connection.setConnectTimeout((int) ANSWER_TIMEOUT.toMillis());
        connection.setReadTimeout((int) ANSWER_TIMEOUT.toMillis());
        connection.setRequestMethod(method);
        headers.forEach(connection::setRequestProperty);
        if (!body.isEmpty()) {
            connection.setDoOutput(true);
            connection.getOutputStream().write(body.getBytes(StandardCharsets.UTF_8));
        }
        return HttpAnswer.read(connection);
    }

    /** A GET by the same shopper. */
    Request thenGet(String otherPath) {
        return new Request("GET", otherPath, Map.of("Authorization", headers.getOrDefault("Authorization", "")), "");
    }
}
