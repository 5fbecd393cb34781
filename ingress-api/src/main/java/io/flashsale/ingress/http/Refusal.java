package io.flashsale.ingress.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.flashsale.events.InvalidField;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/**
 * A request's "no", as an RFC 9457 problem document that is rendered once. It can be answered with or thrown; it has no
 * stack trace, so constants serve for both.
 */
@SuppressWarnings("StaticAssignmentOfThrowable")
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public static final String CONTENT_TYPE = "application/problem+json";

    public static final Refusal NOT_FOUND = new Refusal(404, "not_found", "There is nothing here.");
    public static final Refusal BUSY = new Refusal(503, "busy", "The shop is busy. Try again shortly.");
    public static final Refusal OUTCOME_UNKNOWN =
            new Refusal(503, "outcome_unknown", "This may or may not have gone through. Send the same request again.");
    public static final Refusal RATE_LIMITED = new Refusal(429, "rate_limited", "Too many requests. Slow down.");
    public static final Refusal INTERNAL_ERROR = new Refusal(500, "internal_error", "Something went wrong here.");

    private static final int MAX_RETRY_AFTER_SECONDS = 3;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Problem(
            String title,
            int status,
            String code,
            String detail,
            @Nullable String field,
            @Nullable Boolean mayReturn) {}

    private final int status;
    private final String code;
    private final byte[] body;

    public Refusal(int status, String code, String detail) {
        this(new Problem(HttpStatus.getMessage(status), status, code, detail, null, null));
    }

    private Refusal(Problem problem) {
        super(problem.detail(), null, false, false);
        status = problem.status();
        code = problem.code();
        body = Json.write(problem);
    }

    public static Refusal invalid(InvalidField invalid) {
        String detail = invalid.field() + " " + invalid.problem();
        return new Refusal(
                new Problem(HttpStatus.getMessage(400), 400, "invalid_request", detail, invalid.field(), null));
    }

    public static Refusal soldOut(String detail, boolean mayReturn) {
        return new Refusal(new Problem(HttpStatus.getMessage(409), 409, "sold_out", detail, null, mayReturn));
    }

    /** The refusal for a status that the server or the framework chose. */
    static Refusal ofStatus(int status) {
        return switch (status) {
            case 404 -> NOT_FOUND;
            case 500 -> INTERNAL_ERROR;
            case 503 -> BUSY;
            default -> new Refusal(status, "invalid_request", HttpStatus.getMessage(status) + ".");
        };
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    byte[] body() {
        return body;
    }

    /** Seconds to wait, or 0 where waiting does not help. Jittered for a crowd, so that it does not return as one. */
    int retryAfterSeconds() {
        return switch (status) {
            case 429 -> 1;
            case 503 -> ThreadLocalRandom.current().nextInt(MAX_RETRY_AFTER_SECONDS) + 1;
            default -> 0;
        };
    }
}
