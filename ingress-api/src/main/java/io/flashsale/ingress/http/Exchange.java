package io.flashsale.ingress.http;

import io.flashsale.ingress.metrics.RefusalMeters;
import java.nio.ByteBuffer;
import java.nio.channels.Selector;
import java.util.List;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.PreEncodedHttpField;
import org.eclipse.jetty.io.ManagedSelector.SelectorUpdate;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** A request that has been read whole. Any thread may answer it, once; answering never blocks. */
public final class Exchange {
    private static final HttpField JSON = new PreEncodedHttpField(HttpHeader.CONTENT_TYPE, "application/json");
    private static final HttpField PROBLEM = new PreEncodedHttpField(HttpHeader.CONTENT_TYPE, Refusal.CONTENT_TYPE);
    private static final HttpField NO_STORE = new PreEncodedHttpField(HttpHeader.CACHE_CONTROL, "no-store");
    private static final HttpField CHALLENGE = new PreEncodedHttpField(HttpHeader.WWW_AUTHENTICATE, "Bearer");
    private static final List<HttpField> PLAIN_PROBLEM = List.of(PROBLEM);

    /** Told on whichever thread refuses, so it must not block. */
    public interface RefusalListener {
        void refused(String code);
    }

    private final Request request;
    private final Response response;
    private final Callback done;
    private final byte[] body;
    private @Nullable RefusalListener refusalListener;
    private @Nullable Runnable answerListener;
    private boolean answered;

    Exchange(Request request, Response response, Callback done, byte[] body) {
        this.request = request;
        this.response = response;
        this.done = done;
        this.body = body;
    }

    public @Nullable String header(String name) {
        return request.getHeaders().get(name);
    }

    public @Nullable String query(String name) {
        return request.getHttpURI().getQuery() == null
                ? null
                : Request.extractQueryParameters(request).getValue(name);
    }

    public byte[] body() {
        return body;
    }

    public void ok(Object value) {
        response.getHeaders().add(JSON).add(NO_STORE);
        send(200, Json.write(value));
    }

    public void accepted(byte[] json, @Nullable String location) {
        HttpFields.Mutable headers = response.getHeaders().add(JSON);
        if (location != null) {
            headers.add(HttpHeader.LOCATION, location);
        }
        send(202, json);
    }

    public void whenRefused(RefusalListener listener) {
        refusalListener = listener;
    }

    /** The listener runs on whichever thread answers, so it must not block. */
    public void whenAnswered(Runnable listener) {
        answerListener = listener;
    }

    /** Does nothing if this thread has answered already, so a batch that fails half-way can refuse all its requests. */
    public void refuse(Throwable failure) {
        if (answered) {
            return;
        }
        Refusal refusal = Refusals.of(failure);
        RefusalMeters.count(refusal.code(), request.getHttpURI().getPath());
        if (refusalListener != null) {
            refusalListener.refused(refusal.code());
        }
        headersOf(refusal).forEach(response.getHeaders()::put);
        send(refusal.status(), refusal.body());
    }

    static List<HttpField> headersOf(Refusal refusal) {
        int retryAfter = refusal.retryAfterSeconds();
        if (retryAfter > 0) {
            return List.of(PROBLEM, new HttpField(HttpHeader.RETRY_AFTER, Integer.toString(retryAfter)));
        }
        return refusal.status() == 401 ? List.of(PROBLEM, CHALLENGE) : PLAIN_PROBLEM;
    }

    private void send(int status, byte[] content) {
        answered = true;
        if (answerListener != null) {
            answerListener.run();
        }
        response.setStatus(status);
        var write = new Write(response, ByteBuffer.wrap(content), done);
        if (request.getConnectionMetaData().getConnection().getEndPoint() instanceof ListeningEndPoint socket) {
            socket.selector().submit(write);
        } else {
            write.run();
        }
    }

    /** Left to the connection's selector: a thread that decides batches would spend most of its time writing. */
    private record Write(Response response, ByteBuffer content, Callback done) implements SelectorUpdate {
        @Override
        public void update(Selector selector) {
            run();
        }

        void run() {
            response.write(true, content, done);
        }
    }
}
