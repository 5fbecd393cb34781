package io.flashsale.projector.replay;

import io.flashsale.events.OrderIds;
import io.flashsale.events.UnreadableEvent;
import io.flashsale.projector.chore.SideBySide;
import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Turns a stretch of the result topic into each selected version, once.
 *
 * <p>Results repeat, and an order's versions may lie in any partitions. Sorting brings the repeats together, and gives
 * an output that depends on the versions alone, not on their partitions or on the order in which those were fetched.
 */
public final class Replay implements Closeable {
    private static final long MEMORY_BYTES = 32 << 20;

    private record Filled(Destination.Page page, int versions, int unreadable) {}

    private final Selection selection;
    private final String idPrefix;
    private final DiskSort sort;
    private long passedOver;

    public Replay(Selection selection) {
        this(selection, MEMORY_BYTES);
    }

    Replay(Selection selection, long memoryBytes) {
        this.selection = selection;
        idPrefix = selection.sale() == null ? "" : OrderIds.saleTag(selection.sale());
        sort = new DiskSort(
                selection.latest() ? OrderVersion.BY_ORDER_HIGHEST_FIRST : OrderVersion.OLDEST_FIRST, memoryBytes);
    }

    public void add(List<ConsumerRecord<byte[], byte[]>> records) {
        for (ConsumerRecord<byte[], byte[]> record : records) {
            if (!isOfAnotherSale(record.key())) {
                add(record.value());
            }
        }
    }

    /** Writes what was added, and can do so once. Returns how many versions that were. */
    public long writeTo(Destination destination) throws IOException {
        return writeTo(destination, _ -> true);
    }

    /** @param wanted is asked about each version in turn */
    public long writeTo(Destination destination, Predicate<OrderVersion> wanted) throws IOException {
        long written = 0;
        var sorted = new OrderPages(sort.sorted(), wanted);
        try (var filling = new SideBySide<Filled>()) {
            while (sorted.hasNext()) {
                List<OrderVersion> versions = sorted.next();
                written += deliver(filling.start(() -> fill(destination.newPage(), versions)));
            }
            written += deliver(filling.finish());
        }
        destination.flush();
        return written;
    }

    private int deliver(List<Filled> pages) throws IOException {
        int written = 0;
        for (Filled filled : pages) {
            filled.page.delivery().run();
            written += filled.versions;
            passedOver += filled.unreadable;
        }
        return written;
    }

    private Filled fill(Destination.Page page, List<OrderVersion> sorted) {
        int versions = 0;
        int unreadable = 0;
        OrderVersion last = null;
        for (OrderVersion next : sorted) {
            if (last != null
                    && last.id().equals(next.id())
                    && (selection.latest() || last.version() == next.version())) {
                continue;
            }
            try {
                page.filler().accept(next);
                versions++;
                last = next;
            } catch (UnreadableEvent _) {
                unreadable++;
            }
        }
        return new Filled(page, versions, unreadable);
    }

    /** How many records were no results: something other than a projector of this release wrote them. */
    public long passedOver() {
        return passedOver;
    }

    private void add(byte[] value) {
        OrderVersion version = OrderVersion.skim(value);
        if (version == null) {
            passedOver++;
        } else if (version.id().startsWith(idPrefix)
                && selection.range().contains(Instant.ofEpochMilli(version.updatedAtMillis()))) {
            sort.add(version);
        }
    }

    /** The key is the order's id, so other sales' values need not be read at all. */
    private boolean isOfAnotherSale(byte[] key) {
        if (key != null && key.length == OrderIds.LENGTH) {
            for (int i = 0; i < idPrefix.length(); i++) {
                if (key[i] != idPrefix.charAt(i)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        sort.close();
    }
}
