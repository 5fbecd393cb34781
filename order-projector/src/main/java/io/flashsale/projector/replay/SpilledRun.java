package io.flashsale.projector.replay;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.flashsale.events.OrderIds;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import net.jpountz.lz4.LZ4FrameInputStream;
import net.jpountz.lz4.LZ4FrameOutputStream;
import org.jspecify.annotations.Nullable;

/** Sorted versions, compressed in a temporary file. They are written once and then read once. */
final class SpilledRun implements DiskSort.Run, Closeable {
    private final ByteBuffer head = ByteBuffer.allocate(OrderIds.LENGTH + Integer.BYTES + Long.BYTES + Integer.BYTES);
    private final FileChannel file;
    private @Nullable DataInputStream in;
    private long left;

    SpilledRun() throws IOException {
        file = ScratchFile.open();
    }

    void fill(DiskSort.Run versions) throws IOException {
        // Flushed and not closed, which would delete the file.
        OutputStream out =
                new LZ4FrameOutputStream(Channels.newOutputStream(file), LZ4FrameOutputStream.BLOCKSIZE.SIZE_64KB);
        for (OrderVersion next = versions.next(); next != null; next = versions.next()) {
            head.clear().put(next.id().getBytes(US_ASCII));
            head.putInt(next.version()).putLong(next.updatedAtMillis()).putInt(next.json().length);
            out.write(head.array());
            out.write(next.json());
            left++;
        }
        out.flush();
    }

    @Override
    public @Nullable OrderVersion next() throws IOException {
        if (left == 0) {
            return null;
        }
        if (in == null) {
            in = new DataInputStream(new LZ4FrameInputStream(Channels.newInputStream(file.position(0))));
        }
        left--;
        in.readFully(head.array());
        head.position(OrderIds.LENGTH);
        String id = new String(head.array(), 0, OrderIds.LENGTH, US_ASCII);
        var version = new OrderVersion(id, head.getInt(), head.getLong(), new byte[head.getInt()]);
        in.readFully(version.json());
        return version;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
