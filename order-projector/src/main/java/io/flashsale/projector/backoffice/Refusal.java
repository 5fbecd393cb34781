package io.flashsale.projector.backoffice;

import io.flashsale.events.InvalidField;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** Ends a back-office request, and its transaction, with a problem document. The message is shown to the caller. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final String code;
    private final @Nullable String field;

    public Refusal(HttpStatus status, String code, String detail) {
        this(status, code, detail, null);
    }

    private Refusal(HttpStatus status, String code, String detail, @Nullable String field) {
        super(detail, null, false, false);
        this.status = status;
        this.code = code;
        this.field = field;
    }

    public static Refusal notFound(String what) {
        return new Refusal(HttpStatus.NOT_FOUND, "not_found", "There is no such " + what);
    }

    /** A sound value that what is stored does not allow. */
    public static Refusal conflict(String code, String field, String problem) {
        return new Refusal(HttpStatus.CONFLICT, code, field + " " + problem, field);
    }

    public static Refusal busy(String detail) {
        return new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "busy", detail);
    }

    public static Refusal tooLarge(String detail) {
        return new Refusal(HttpStatus.CONTENT_TOO_LARGE, "too_large", detail);
    }

    static Refusal invalid(InvalidField invalid) {
        return invalid(invalid.field(), invalid.problem());
    }

    static Refusal invalid(String field, String problem) {
        return new Refusal(HttpStatus.BAD_REQUEST, "invalid_request", field + " " + problem, field);
    }

    public HttpStatus status() {
        return status;
    }

    public String code() {
        return code;
    }

    public @Nullable String field() {
        return field;
    }
}
