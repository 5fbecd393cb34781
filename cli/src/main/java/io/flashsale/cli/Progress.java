package io.flashsale.cli;

/** One line on standard error that says what a command is doing. Silent unless a terminal shows it. */
public final class Progress implements AutoCloseable {
    private static final String ERASE_LINE = "\r\033[K";

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    private final boolean visible = Boolean.getBoolean("flashsale.terminal");

    /** Replaces the line. */
    public void show(String activity) {
        if (visible) {
            System.err.print(ERASE_LINE + activity);
            System.err.flush();
        }
    }

    /** Erases the line, so that a result or a failure starts on a clean one. */
    @Override
    public void close() {
        show("");
    }
}
