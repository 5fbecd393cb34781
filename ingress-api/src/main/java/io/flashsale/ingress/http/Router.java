package io.flashsale.ingress.http;

import java.util.List;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Promise;
import org.jspecify.annotations.Nullable;

/** Runs each {@link Route} in place, and hands every other request to Spring MVC on a pooled thread. */
final class Router extends Handler.Wrapper {
    private static final int MAX_BODY_BYTES = 16 * 1024;
    private static final byte[] NO_BODY = {};

    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final Refusal TOO_LARGE =
            new Refusal(413, "invalid_request", "body must not be larger than " + MAX_BODY_BYTES + " bytes");

    private record Pattern(Route route, String method, String prefix, String suffix, boolean hasSegment) {
        static Pattern of(Route route) {
            String[] parts = route.path().split("\\*", -1);
            return new Pattern(route, route.method(), parts[0], parts.length > 1 ? parts[1] : "", parts.length > 1);
        }

        @Nullable
        String match(String path) {
            int end = path.length() - suffix.length();
            if (end < prefix.length() || !path.startsWith(prefix) || !path.endsWith(suffix)) {
                return null;
            }
            String segment = path.substring(prefix.length(), end);
            return segment.isEmpty() != hasSegment && segment.indexOf('/') < 0 ? segment : null;
        }
    }

    private final List<Pattern> patterns;
    private final Strangers strangers;
    private final Backlog backlog = new Backlog();

    Router(List<Route> routes, Strangers strangers, Handler servlets) {
        super(servlets);
        this.strangers = strangers;
        patterns = routes.stream().map(Pattern::of).toList();
    }

    @Override
    public InvocationType getInvocationType() {
        return InvocationType.NON_BLOCKING;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        if (request.getLength() > MAX_BODY_BYTES) {
            new Exchange(request, response, done, NO_BODY).refuse(TOO_LARGE);
            return true;
        }
        String path = request.getHttpURI().getCanonicalPath();
        for (Pattern pattern : patterns) {
            String segment = path != null && pattern.method.equals(request.getMethod()) ? pattern.match(path) : null;
            if (segment != null) {
                Content.Source.asByteArrayAsync(
                        request,
                        MAX_BODY_BYTES,
                        Promise.Invocable.from(
                                InvocationType.NON_BLOCKING,
                                body -> run(
                                        pattern.route, request, new Exchange(request, response, done, body), segment),
                                failure -> refuseBody(failure, new Exchange(request, response, done, NO_BODY))));
                return true;
            }
        }
        handOver(request, response, done, path == null ? "" : path);
        return true;
    }

    private void handOver(Request request, Response response, Callback done, String path) {
        try {
            strangers.admit(request, path);
            backlog.execute(request.getComponents().getExecutor(), path, () -> delegate(request, response, done));
        } catch (RuntimeException e) {
            refuse(request, new Exchange(request, response, done, NO_BODY), e);
        }
    }

    private void run(Route route, Request request, Exchange exchange, String segment) {
        try {
            route.handle(exchange, segment);
        } catch (RuntimeException e) {
            refuse(request, exchange, e);
        }
    }

    private void refuse(Request request, Exchange exchange, RuntimeException failure) {
        boolean unproven = failure instanceof Refusal refusal && refusal.status() == 401;
        exchange.refuse(unproven && !strangers.tolerateUnproven(request) ? Refusal.RATE_LIMITED : failure);
    }

    private static void refuseBody(Throwable failure, Exchange exchange) {
        exchange.refuse(failure instanceof IllegalStateException ? TOO_LARGE : Refusal.ofStatus(400));
    }

    private void delegate(Request request, Response response, Callback done) {
        try {
            if (!super.handle(request, response, done)) {
                Response.writeError(request, response, done, 404);
            }
        } catch (Exception e) {
            Response.writeError(request, response, done, e);
        }
    }

    /** Answers for requests that Jetty itself turns down, such as malformed ones. */
    static boolean explain(Request request, Response response, Callback done) {
        new Exchange(request, response, done, NO_BODY).refuse(Refusal.ofStatus(response.getStatus()));
        return true;
    }
}
