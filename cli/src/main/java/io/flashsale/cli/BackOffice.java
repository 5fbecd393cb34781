package io.flashsale.cli;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The back office's HTTP API. Paths start at {@code /api/admin}; any answer but 2xx becomes a {@link Failure}. */
public final class BackOffice {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration ANSWER_TIMEOUT = Duration.ofMinutes(2);
    private static final Duration DOWNLOAD_TIMEOUT = Duration.ofMinutes(30);
    private static final Duration BUSY_PAUSE = Duration.ofSeconds(2);
    private static final int BUSY_ATTEMPTS = 6;

    private interface Exchange<T> {
        T over(HttpURLConnection connection) throws IOException;
    }

    private final URI base;
    private final String token;

    public BackOffice(Settings settings) {
        this(settings.requireUrl(Setting.ADMIN_URL), settings.require(Setting.ADMIN_TOKEN));
    }

    public BackOffice(URI base, String token) {
        this.base = base;
        this.token = token.strip();
    }

    /** The path of a sale, whatever characters its name has. */
    public static String salePath(String sale) {
        return "/api/admin/sales/"
                + URLEncoder.encode(sale, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public JsonNode get(String path) {
        return json(ask(path, ANSWER_TIMEOUT, HttpAnswer::read));
    }

    /** Like {@link #get}, but empty on 404. */
    public Optional<JsonNode> find(String path) {
        HttpAnswer answer = ask(path, ANSWER_TIMEOUT, HttpAnswer::read);
        return answer.status() == 404 ? Optional.empty() : Optional.of(json(answer));
    }

    /** A body of any size, which the caller reads and closes. */
    public InputStream download(String path) {
        return ask(path, DOWNLOAD_TIMEOUT, connection -> {
            int status = connection.getResponseCode();
            if (status != 200) {
                throw new Failure("The back office answered " + status, cure(status));
            }
            return connection.getInputStream();
        });
    }

    /** Like {@link #get}, for an answer that may take long, and that is worth asking for again after a 503. */
    public JsonNode getPatiently(String path) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            HttpAnswer answer = ask(path, DOWNLOAD_TIMEOUT, HttpAnswer::read);
            if (answer.status() != 503 || attempt == BUSY_ATTEMPTS) {
                return json(answer);
            }
            Thread.sleep(BUSY_PAUSE);
        }
    }

    /** Visits the entries of a paged list, which stand in this field of each page. */
    public void forEach(String path, String field, Consumer<JsonNode> visitor) {
        String after = "";
        do {
            JsonNode page = get(path + "?after=" + URLEncoder.encode(after, StandardCharsets.UTF_8));
            page.path(field).forEach(visitor);
            after = page.hasNonNull("next") ? page.path("next").asString() : "";
        } while (!after.isEmpty());
    }

    /** Posts JSON as it stands. After a 409 it returns the problem document. */
    public JsonNode postUnlessConflict(String path, byte[] json) {
        HttpAnswer answer = write("POST", path, "application/json", json);
        return answer.status() == 409 ? JsonMapper.shared().readTree(answer.body()) : json(answer);
    }

    public JsonNode put(String path, String json) {
        return send("PUT", path, "application/json", json.getBytes(StandardCharsets.UTF_8));
    }

    public JsonNode post(String path, String json) {
        return send("POST", path, "application/json", json.getBytes(StandardCharsets.UTF_8));
    }

    public JsonNode send(String method, String path, String contentType, byte[] body) {
        return json(write(method, path, contentType, body));
    }

    private HttpAnswer write(String method, String path, String contentType, byte[] body) {
        return ask(path, ANSWER_TIMEOUT, connection -> {
            connection.setRequestMethod(method);
            connection.setRequestProperty("Content-Type", contentType);
            connection.setDoOutput(true);
            if (method.equals("POST")) {
                // Unless it is streamed, a request is sent again after a broken connection.
                connection.setFixedLengthStreamingMode(body.length);
            }
            connection.getOutputStream().write(body);
            return HttpAnswer.read(connection);
        });
    }

    /** Not by {@link java.net.http.HttpClient}, whose start takes about as long as the rest of a command. */
    private <T> T ask(String path, Duration timeout, Exchange<T> exchange) {
        try {
            var connection = (HttpURLConnection) URI.create(base + path).toURL().openConnection();
            connection.setConnectTimeout((int) CONNECT_TIMEOUT.toMillis());
            connection.setReadTimeout((int) timeout.toMillis());
            connection.setInstanceFollowRedirects(false);
            connection.setRequestProperty("Authorization", "Bearer " + token);
            return exchange.over(connection);
        } catch (SocketTimeoutException e) {
            throw new Failure(
                    "The back office at " + base + " did not answer in time", "See `flashsale status`, then retry", e);
        } catch (IOException e) {
            throw new Failure(
                    "Cannot reach the back office at " + base, "Run `flashsale up`, or check FLASHSALE_ADMIN_URL", e);
        }
    }

    private JsonNode json(HttpAnswer answer) {
        int status = answer.status();
        JsonNode body;
        try {
            body = JsonMapper.shared().readTree(answer.body());
        } catch (JacksonException e) {
            throw new Failure(base + " answered " + status + ", and not in JSON", "Check FLASHSALE_ADMIN_URL", e);
        }
        if (status / 100 != 2) {
            // The connection discards the body of a 401 to a streamed request.
            String unexplained = status == 401 ? "The token was refused" : "no reason given";
            String reason = body.path("detail").asString(body.path("title").asString(unexplained));
            throw new Failure("The back office answered " + status + ": " + reason, cure(status));
        }
        return body;
    }

    private static String cure(int status) {
        return switch (status) {
            case 401, 403 -> "Check FLASHSALE_ADMIN_TOKEN";
            case 404 -> "Check the name, and FLASHSALE_ADMIN_URL";
            case 429, 503 -> "Try again in a moment";
            default -> status < 500 ? "Correct that and try again" : "See `flashsale logs projector`";
        };
    }
}
