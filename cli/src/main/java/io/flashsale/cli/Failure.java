package io.flashsale.cli;

/** Ends a command with exit code 1 and one line: what went wrong, then what to do about it. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String cause, String cure) {
        super(sentence(cause) + " " + sentence(cure));
    }

    public Failure(String cause, String cure, Throwable origin) {
        this(cause, cure);
        initCause(origin);
    }

    private static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }
}
