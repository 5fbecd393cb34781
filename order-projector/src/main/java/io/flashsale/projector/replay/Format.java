package io.flashsale.projector.replay;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import io.flashsale.projector.ordersearch.OrderCsv;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** How a replay is written to a stream, which is flushed when asked and never closed. */
public enum Format {
    JSONL,
    CSV;

    private static final int BUFFER = 1 << 16;

    public Destination open(OutputStream out) throws IOException {
        var buffered = new BufferedOutputStream(out, BUFFER);
        if (this == JSONL) {
            return new JsonLines(buffered);
        }
        // It stays in the buffer, so a replay that fails while reading has written nothing.
        buffered.write(OrderCsv.header());
        return new Csv(buffered);
    }

    /** Copies each event as the topic holds it, so that fields of a later release come through. */
    private record JsonLines(OutputStream out) implements Destination {
        @Override
        public Page newPage() {
            List<OrderVersion> versions = new ArrayList<>();
            return new Page(versions::add, () -> {
                for (OrderVersion version : versions) {
                    out.write(version.json());
                    out.write('\n');
                }
            });
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }
    }

    private record Csv(OutputStream out) implements Destination {
        @Override
        public Page newPage() {
            var rows = new OrderCsv();
            return new Page(
                    version -> rows.add(EventCodec.decode(version.json(), OrderResult.class)),
                    () -> out.write(rows.bytes()));
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }
    }
}
