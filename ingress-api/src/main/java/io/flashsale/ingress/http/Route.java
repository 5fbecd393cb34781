package io.flashsale.ingress.http;

/**
 * An endpoint that a crowd calls at once. It runs on the thread that reads the sockets, so it must not block: it checks
 * the request, and leaves the answer to a batch. Whatever it throws is answered as a problem.
 */
public interface Route {
    String method();

    /** The path, in which one segment may be {@code *}. */
    String path();

    /** Handles a request, given the segment that stood in place of {@code *}. */
    void handle(Exchange exchange, String segment);
}
