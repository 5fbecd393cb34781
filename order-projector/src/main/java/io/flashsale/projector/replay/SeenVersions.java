package io.flashsale.projector.replay;

import io.flashsale.events.OrderIds;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.HexFormat;

/**
 * The versions that a follower has passed on. A result may be repeated at any later time, so none can be forgotten:
 * they are kept in hash tables in mapped files, which the kernel pages out, and take no heap.
 */
public final class SeenVersions {
    /** Many tables, since one mapping ends at 2 GB and a small one is quick to grow. */
    private static final int TABLE_BITS = 6;

    private static final int FIRST_SLOTS = 1 << 10;

    /** The id's two halves and the version, which is 0 in a free slot. */
    private static final int SLOT_BYTES = 20;

    private static final int LOW = 8;
    private static final int VERSION = 16;
    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final ByteBuffer[] tables = new ByteBuffer[1 << TABLE_BITS];
    private final int[] sizes = new int[tables.length];

    public SeenVersions() {
        for (int table = 0; table < tables.length; table++) {
            tables[table] = map(FIRST_SLOTS);
        }
    }

    /** Notes this version, and returns whether it is new. */
    public boolean add(OrderVersion order) {
        long high = HexFormat.fromHexDigitsToLong(order.id(), 1, OrderIds.LENGTH / 2);
        long low = HexFormat.fromHexDigitsToLong(order.id(), OrderIds.LENGTH / 2, OrderIds.LENGTH);
        int table = (int) (hash(high, low, order.version()) >>> (Long.SIZE - TABLE_BITS));
        if (!put(tables[table], high, low, order.version())) {
            return false;
        }
        sizes[table]++;
        if (sizes[table] > slots(tables[table]) / 2) {
            tables[table] = doubled(tables[table]);
        }
        return true;
    }

    private static boolean put(ByteBuffer table, long high, long low, int version) {
        int mask = slots(table) - 1;
        for (int slot = (int) (hash(high, low, version) >>> 24); ; slot++) {
            int at = (slot & mask) * SLOT_BYTES;
            int stored = table.getInt(at + VERSION);
            if (stored == 0) {
                table.putLong(at, high).putLong(at + LOW, low).putInt(at + VERSION, version);
                return true;
            }
            if (stored == version && table.getLong(at) == high && table.getLong(at + LOW) == low) {
                return false;
            }
        }
    }

    private static ByteBuffer doubled(ByteBuffer table) {
        ByteBuffer larger = map(2 * slots(table));
        for (int at = 0; at < table.capacity(); at += SLOT_BYTES) {
            int version = table.getInt(at + VERSION);
            if (version != 0) {
                put(larger, table.getLong(at), table.getLong(at + LOW), version);
            }
        }
        return larger;
    }

    private static long hash(long high, long low, int version) {
        return ((high * MIXER + low) * MIXER + version) * MIXER;
    }

    private static int slots(ByteBuffer table) {
        return table.capacity() / SLOT_BYTES;
    }

    /** The mapping outlives its file, until it is collected. */
    private static ByteBuffer map(int slots) {
        try (FileChannel file = ScratchFile.open()) {
            return file.map(FileChannel.MapMode.READ_WRITE, 0, (long) slots * SLOT_BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
