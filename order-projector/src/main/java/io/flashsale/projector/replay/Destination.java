package io.flashsale.projector.replay;

import java.io.Flushable;
import java.io.IOException;

/** Where a replay goes. */
public interface Destination extends Flushable {
    void write(OrderVersion version) throws IOException;
}
