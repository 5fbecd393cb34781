package io.flashsale.projector.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import io.flashsale.projector.ordersearch.OrderCsv;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** How a replay is written to a stream, which is flushed when asked and never closed. */
public enum Format {
    JSONL,
    CSV;

    private static final int BUFFER = 1 << 16;

    public Destination open(OutputStream out) throws IOException {
        return this == CSV ? new Csv(out) : new JsonLines(new BufferedOutputStream(out, BUFFER));
    }

    /** Copies each event as the topic holds it, so that fields of a later release come through. */
    private record JsonLines(OutputStream out) implements Destination {
        @Override
        public void write(OrderVersion version) throws IOException {
            out.write(version.json());
            out.write('\n');
        }

        @Override
        public void flush() throws IOException {
            out.flush();
        }
    }

    /** Gathers rows in a StringBuilder, since a Writer takes a lock for every comma. */
    private static final class Csv implements Destination {
        private final StringBuilder rows = new StringBuilder();
        private final OutputStream out;
        private final OrderCsv csv;

        Csv(OutputStream out) throws IOException {
            this.out = out;
            csv = new OrderCsv(rows);
        }

        @Override
        public void write(OrderVersion version) throws IOException {
            csv.write(EventCodec.decode(version.json(), OrderResult.class));
            if (rows.length() > BUFFER) {
                flush();
            }
        }

        @Override
        public void flush() throws IOException {
            out.write(rows.toString().getBytes(UTF_8));
            out.flush();
            rows.setLength(0);
        }
    }
}
