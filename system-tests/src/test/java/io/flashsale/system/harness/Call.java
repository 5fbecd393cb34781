package io.flashsale.system.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;

/** An HTTP request, which a test may alter before sending it. */
public final class Call {
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            // No body here blocks, and handing each step to a pool costs more than the step.
            .executor(Runnable::run)
            .build();
    private static final Duration RECONNECT_AFTER = Duration.ofMillis(250);

    private final String method;
    private final HttpRequest.Builder request;

    Call(String method, URI uri) {
        this.method = method;
        this.request = HttpRequest.newBuilder(uri)
                .method(method, BodyPublishers.noBody())
                .timeout(Duration.ofMinutes(1));
    }

    public Call header(String name, String value) {
        request.setHeader(name, value);
        return this;
    }

    public Call bearer(String token) {
        return header("Authorization", "Bearer " + token);
    }

    public Call json(Object value) {
        return body(Json.write(value));
    }

    /** Sends the text as it stands, labelled as JSON. */
    public Call body(String text) {
        return body(BodyPublishers.ofString(text));
    }

    public Call body(BodyPublisher body) {
        request.method(method, body);
        return header("Content-Type", "application/json");
    }

    /** One attempt. A broken connection is an {@link UncheckedIOException}. */
    public Answer once() {
        return Unchecked.get(() -> {
            try {
                HttpResponse<String> response = CLIENT.send(request.build(), BodyHandlers.ofString());
                return new Answer(response.statusCode(), response.headers(), response.body());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** One attempt, for a body that is not text. */
    public byte[] bytes() {
        return Unchecked.get(
                () -> CLIENT.send(request.build(), BodyHandlers.ofByteArray()).body());
    }

    /** Sends it as a good client would: again after a broken connection, and after 429 or 503 when told to. */
    public Answer send() {
        return send(_ -> {});
    }

    /** Like {@link #send()}, showing the witness every answer on the way. */
    public Answer send(Consumer<Answer> witness) {
        Instant giveUp = Instant.now().plus(Patience.LIMIT.multipliedBy(2));
        while (true) {
            Object last;
            Duration pause;
            try {
                Answer answer = once();
                witness.accept(answer);
                if (!answer.asksForRetry()) {
                    return answer;
                }
                last = answer;
                pause = answer.retryAfter();
            } catch (UncheckedIOException e) {
                last = e;
                pause = RECONNECT_AFTER;
            }
            if (Instant.now().isAfter(giveUp)) {
                throw new AssertionError(request.build() + " never got a final answer; the last was " + last);
            }
            backOff(pause);
        }
    }

    private static void backOff(Duration pause) {
        Unchecked.get(() -> {
            Thread.sleep(pause);
            return pause;
        });
    }
}
