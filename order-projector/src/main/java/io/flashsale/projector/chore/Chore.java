package io.flashsale.projector.chore;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Work that is simply tried again when it fails. An outage costs two lines of log, however long it lasts. */
public final class Chore {
    private static final Logger LOG = LoggerFactory.getLogger(Chore.class);

    private final String name;
    private volatile boolean failing;

    public Chore(String name) {
        this.name = name;
    }

    /** Returns whether the work ran to its end. */
    public boolean attempt(Runnable work) {
        try {
            work.run();
            if (failing) {
                LOG.info("{} works again", name);
            }
            failing = false;
        } catch (RuntimeException e) {
            if (!failing) {
                LOG.warn(
                        "{} has to wait: {}",
                        name,
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
            }
            LOG.debug("{} failed", name, e);
            failing = true;
            return false;
        }
        return true;
    }

    public boolean isFailing() {
        return failing;
    }
}
