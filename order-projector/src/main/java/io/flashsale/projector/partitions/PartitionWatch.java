package io.flashsale.projector.partitions;

import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.Brokers;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Samples the feeds once a second. All that it knows comes from Kafka, so every projector reports the same. */
@Component
public final class PartitionWatch {
    private static final Logger LOG = LoggerFactory.getLogger(PartitionWatch.class);
    private static final int SAMPLES = 10;
    private static final Duration STALE = Duration.ofSeconds(10);

    private record Reading(Window window, Map<TopicPartition, Duration> waits) {
        Duration longestWait(Feed feed) {
            return window.last().partitions(feed).stream()
                    .map(partition -> waits.getOrDefault(partition, Duration.ZERO))
                    .max(Comparator.naturalOrder())
                    .orElse(Duration.ZERO);
        }
    }

    private final Chore chore = new Chore("Measuring the partitions");
    private final Deque<Sample> samples = new ArrayDeque<>();
    private final Set<TopicPartition> metered = new HashSet<>();
    private final Brokers brokers;
    private final Backlog backlog;
    private final MeterRegistry meters;
    private volatile @Nullable Reading latest;

    PartitionWatch(Brokers brokers, Backlog backlog, MeterRegistry meters) {
        this.brokers = brokers;
        this.backlog = backlog;
        this.meters = meters;
        for (Feed feed : Feed.values()) {
            gauge(
                    "flashsale.oldest.queued.seconds",
                    Tags.of("topic", feed.topic),
                    reading -> reading.longestWait(feed).toMillis() / 1e3);
        }
    }

    /** How long the feed's oldest unfinished record has waited: zero below a second, and empty while Kafka is away. */
    public Optional<Duration> longestWait(Feed feed) {
        return fresh().map(reading -> reading.longestWait(feed));
    }

    /** The last ten seconds, up to this moment. */
    Window untilNow() {
        Reading known = latest;
        Sample now = Sample.take(brokers);
        return new Window(known == null ? now : known.window().first(), now);
    }

    @Scheduled(fixedDelay = 1000)
    void sample() {
        chore.attempt(() -> {
            Sample now = Sample.take(brokers);
            Sample before = samples.isEmpty() ? now : samples.getLast();
            samples.addLast(now);
            if (samples.size() > SAMPLES) {
                samples.removeFirst();
            }
            for (Feed feed : Feed.values()) {
                int count = now.partitions(feed).size();
                if (count != before.partitions(feed).size()) {
                    LOG.info("{} now has {} partitions", feed.topic, count);
                }
            }
            latest = new Reading(new Window(samples.getFirst(), now), backlog.waits(new Window(before, now)));
            now.ends().keySet().stream().filter(metered::add).forEach(this::meter);
        });
    }

    private void meter(TopicPartition partition) {
        Tags tags = Tags.of("topic", partition.topic(), "partition", Integer.toString(partition.partition()));
        gauge("flashsale.partition.lag", tags, reading ->
                (double) reading.window.last().lag(partition));
        gauge("flashsale.partition.rate", tags, reading -> reading.window.writtenPerSecond(partition));
    }

    /** An old figure would look like a healthy one, so there is none while Kafka is away. */
    private void gauge(String name, Tags tags, ToDoubleFunction<Reading> figure) {
        Gauge.builder(name, () -> fresh().map(figure::applyAsDouble).orElse(Double.NaN))
                .tags(tags)
                .register(meters);
    }

    private Optional<Reading> fresh() {
        return Optional.ofNullable(latest)
                .filter(reading -> reading.window.last().age().compareTo(STALE) < 0);
    }
}
