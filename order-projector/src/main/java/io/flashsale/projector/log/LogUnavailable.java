package io.flashsale.projector.log;

/** Kafka did not answer in time. What was being written may or may not be there. */
public final class LogUnavailable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LogUnavailable(Throwable cause) {
        super("Kafka did not answer: " + cause.getMessage(), cause);
    }
}
