package io.flashsale.cli.replay;

import io.flashsale.cli.Failure;
import io.flashsale.cli.KafkaAccess;
import io.flashsale.cli.Settings;
import io.flashsale.events.Fields;
import io.flashsale.events.InvalidField;
import io.flashsale.projector.log.LogCursor;
import io.flashsale.projector.log.LogUnavailable;
import io.flashsale.projector.replay.Destination;
import io.flashsale.projector.replay.Format;
import io.flashsale.projector.replay.Selection;
import io.flashsale.projector.replay.TimeRange;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        sortOptions = false,
        description = "Print order results from Kafka: each version once, oldest first.")
public final class ReplayCommand implements Callable<Integer> {
    /** What a shell reports of any program whose reader went away. */
    private static final int BROKEN_PIPE = 141;

    @Spec
    CommandSpec spec;

    @Option(names = "--sale", paramLabel = "SALE", description = "Only this sale's orders.")
    @Nullable
    String sale;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description = "Only versions made at this time or later: 2027-02-01T10:00+01:00, or a date in UTC.")
    String from = "";

    @Option(names = "--to", paramLabel = "TIME", description = "Only versions made before this time.")
    String to = "";

    @Option(
            names = "--from-offset",
            paramLabel = "OFFSETS",
            description = "Where to start: 500 in every partition, or 0:500,1:730.")
    String fromOffset = "";

    @Option(names = "--to-offset", paramLabel = "OFFSETS", description = "The offsets to stop before.")
    String toOffset = "";

    @Option(names = "--latest", description = "Only the highest version of each order, sorted by id.")
    boolean latest;

    @Option(names = "--format", paramLabel = "jsonl|csv", description = "Default: jsonl.")
    Format format = Format.JSONL;

    @Option(names = "--into", paramLabel = "TOPIC", description = "Write to this topic, which is created if need be.")
    @Nullable
    String into;

    @Option(names = "--follow", description = "Go on with new versions as they come, until interrupted.")
    boolean follow;

    @Mixin
    KafkaAccess kafka = new KafkaAccess();

    @Override
    public Integer call() throws InterruptedException {
        try {
            checkCombination();
            var selection = new Selection(sale, TimeRange.parse("--", from, to), latest);
            replay(selection, Offsets.parse("--from-offset", fromOffset), Offsets.parse("--to-offset", toOffset));
            return 0;
        } catch (InvalidField e) {
            throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()), e);
        } catch (IOException | UncheckedIOException e) {
            if (String.valueOf(e.getMessage()).contains("Broken pipe")) {
                return BROKEN_PIPE;
            }
            throw new Failure(
                    "Cannot write the output or a temporary file (" + e + ")",
                    "Free some disk, or set TMPDIR to a folder with room",
                    e);
        }
    }

    private void checkCombination() {
        if (sale != null) {
            Fields.saleId("--sale", sale);
        }
        if (into != null) {
            TopicCopy.requireHarmless("--into", into);
            Fields.require(format == Format.JSONL, "--into", "writes JSON events, so it takes no --format csv");
        }
        Fields.require(
                !follow || (!latest && to.isEmpty() && toOffset.isEmpty()),
                "--follow",
                "never ends, so it cannot go with --latest, --to or --to-offset");
    }

    private void replay(Selection selection, Offsets starts, Offsets limits) throws IOException, InterruptedException {
        Map<String, Object> client = kafka.clientSettings(Settings.load());
        try (LogCursor log = open(client)) {
            var playback = new Playback(
                    log, selection, starts, limits, spec.commandLine().getErr());
            if (into == null) {
                // System.out would hide a full disk or a closed pipe.
                play(playback, format.open(new FileOutputStream(FileDescriptor.out)));
            } else {
                try (TopicCopy copy = new TopicCopy(into, client)) {
                    play(playback, copy);
                }
            }
        } catch (KafkaException | LogUnavailable e) {
            throw KafkaFailures.explain(e, KafkaAccess.servers(client));
        }
    }

    private void play(Playback playback, Destination destination) throws IOException, InterruptedException {
        if (follow) {
            playback.follow(destination);
        } else {
            playback.once(destination);
        }
    }

    private static LogCursor open(Map<String, Object> client) {
        Map<String, Object> settings = new HashMap<>(client);
        settings.putAll(LogCursor.SETTINGS);
        settings.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 4000);
        return new LogCursor(new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer()));
    }
}
