package io.flashsale.projector.replay;

import io.flashsale.projector.chore.SideBySide;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Sorts any number of versions in a fixed amount of memory: what does not fit goes to disk in runs, to be merged. */
final class DiskSort implements Closeable {
    /** Versions in sorted order, and then null. */
    interface Run {
        @Nullable
        OrderVersion next() throws IOException;
    }

    private record Head(OrderVersion version, Run rest) {}

    /** A run that is being merged takes a file handle and 128 KB. */
    private static final int MOST_RUNS = 200;

    private static final int BYTES_BESIDE_JSON = 140;

    private final Comparator<OrderVersion> order;
    private final long memoryBytes;
    private final SideBySide<SpilledRun> spilling = new SideBySide<>(1);
    private final List<SpilledRun> runs = new ArrayList<>();
    private List<OrderVersion> held = new ArrayList<>();
    private long heldBytes;

    DiskSort(Comparator<OrderVersion> order, long memoryBytes) {
        this.order = order;
        this.memoryBytes = memoryBytes;
    }

    /** Fills half the memory while the other half goes to disk. */
    void add(OrderVersion version) {
        held.add(version);
        heldBytes += version.json().length + BYTES_BESIDE_JSON;
        if (heldBytes > memoryBytes / 2) {
            List<OrderVersion> full = held;
            spilling.start(() -> spill(full));
            held = new ArrayList<>();
            heldBytes = 0;
        }
    }

    /** All that was added. It can be read once. */
    Run sorted() throws IOException {
        spilling.finish();
        return merge(runs, held);
    }

    private SpilledRun spill(List<OrderVersion> versions) {
        List<SpilledRun> absorbed = runs.size() < MOST_RUNS ? List.of() : List.copyOf(runs);
        try {
            var run = new SpilledRun();
            runs.add(run);
            run.fill(merge(absorbed, versions));
            for (SpilledRun old : absorbed) {
                runs.remove(old);
                old.close();
            }
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Run merge(List<SpilledRun> spilled, List<OrderVersion> unsorted) throws IOException {
        unsorted.sort(order);
        Iterator<OrderVersion> inMemory = unsorted.iterator();
        var heads = new PriorityQueue<Head>((one, other) -> order.compare(one.version, other.version));
        advance(() -> inMemory.hasNext() ? inMemory.next() : null, heads);
        for (Run run : spilled) {
            advance(run, heads);
        }
        return () -> {
            Head first = heads.poll();
            if (first == null) {
                return null;
            }
            advance(first.rest, heads);
            return first.version;
        };
    }

    private static void advance(Run run, PriorityQueue<Head> heads) throws IOException {
        OrderVersion next = run.next();
        if (next != null) {
            heads.add(new Head(next, run));
        }
    }

    @Override
    public void close() throws IOException {
        spilling.close();
        for (SpilledRun run : runs) {
            run.close();
        }
    }
}
