package io.flashsale.projector.log;

import org.springframework.dao.TransientDataAccessResourceException;

/** MySQL lacks decisions that were made before: it was restored from an older backup, or is new. */
public final class BehindTheLog extends TransientDataAccessResourceException {
    private static final long serialVersionUID = 1L;

    BehindTheLog(String reason) {
        super(reason);
    }
}
