package io.flashsale.cli.replay;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import io.flashsale.events.Topics;
import io.flashsale.projector.log.LogCursor;
import io.flashsale.projector.log.LogUnavailable;
import io.flashsale.projector.replay.Destination;
import io.flashsale.projector.replay.OrderVersion;
import io.flashsale.projector.replay.Replay;
import io.flashsale.projector.replay.SeenVersions;
import io.flashsale.projector.replay.Selection;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.common.TopicPartition;

/** Plays the result topic: up to where it ends now, or, to follow it, one new stretch after another. */
final class Playback {
    private static final long FOLLOW_MILLIS = 100;

    private final LogCursor log;
    private final Selection selection;
    private final PrintWriter notes;
    private final Map<TopicPartition, Long> positions;
    private final Map<TopicPartition, Long> firstEnds;
    private Predicate<OrderVersion> isNew = _ -> true;
    private long read;
    private long written;

    Playback(LogCursor log, Selection selection, Offsets from, Offsets to, PrintWriter notes) {
        this.log = log;
        this.selection = selection;
        this.notes = notes;
        firstEnds = new HashMap<>(log.ends(Topics.RESULTS));
        if (firstEnds.isEmpty()) {
            throw new Failure("This Kafka has no topic " + Topics.RESULTS, "Check FLASHSALE_KAFKA");
        }
        positions = from.in(firstEnds.keySet());
        to.in(firstEnds.keySet()).forEach((partition, limit) -> firstEnds.merge(partition, limit, Math::min));
    }

    void once(Destination destination) throws IOException {
        play(firstEnds, destination, true);
        notes.printf(
                Locale.ROOT,
                "Replayed %,d events. To go on from here: --from-offset %s%n",
                written,
                Offsets.format(positions));
    }

    /** Never returns. It outlasts an outage, since a stretch that was not read whole has not been written at all. */
    void follow(Destination destination) throws IOException, InterruptedException {
        isNew = new SeenVersions()::add;
        play(firstEnds, destination, true);
        while (true) {
            Thread.sleep(FOLLOW_MILLIS);
            try {
                play(log.ends(Topics.RESULTS), destination, false);
            } catch (LogUnavailable _) {
                notes.println("Kafka does not answer. Still trying.");
            }
        }
    }

    private void play(Map<TopicPartition, Long> ends, Destination destination, boolean showProgress)
            throws IOException {
        try (Replay replay = new Replay(selection)) {
            long total = ends.entrySet().stream()
                    .mapToLong(end -> Math.max(0, end.getValue() - positions.getOrDefault(end.getKey(), 0L)))
                    .sum();
            var progress = new Progress();
            try {
                log.read(positions, ends, page -> {
                    replay.add(page);
                    read += page.size();
                    if (showProgress) {
                        progress.show(String.format(Locale.ROOT, "Read %,d of %,d records", read, total));
                    }
                });
            } finally {
                if (showProgress) {
                    progress.close();
                }
            }
            written += replay.writeTo(destination, isNew);
            if (replay.passedOver() > 0) {
                notes.printf(Locale.ROOT, "Passed over %,d records that are no order results.%n", replay.passedOver());
            }
        }
        ends.forEach((partition, end) -> positions.merge(partition, end, Math::max));
    }
}
