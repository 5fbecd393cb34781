package io.flashsale.projector.projection;

import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Chore;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.TopicSetup;
import io.flashsale.projector.recovery.CatchUp;
import io.flashsale.projector.status.OwnResults;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.KafkaStreams.State;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps the topology running: from when Kafka first answers, through any failure, with a thread per partition and core. */
@Component("streams")
final class Projection implements HealthIndicator {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(5);

    /** Partitions change hands in a second or two, and nothing is wrong meanwhile. */
    private static final Duration REBALANCE_PATIENCE = Duration.ofSeconds(30);

    private final Chore chore = new Chore("Running the projection");
    private final Properties settings = new Properties();
    private final TopicSetup topics;
    private final Brokers brokers;
    private final CatchUp catchUp;
    private final BatchWriter writer;
    private final OwnResults results;
    private volatile @Nullable KafkaStreams streams;
    private volatile boolean stopping;
    private volatile Instant rebalanceOverdueAt = Instant.MIN;

    Projection(
            KafkaProperties kafka,
            TopicSetup topics,
            Brokers brokers,
            CatchUp catchUp,
            BatchWriter writer,
            OwnResults results) {
        this.results = results;
        this.topics = topics;
        this.brokers = brokers;
        this.catchUp = catchUp;
        this.writer = writer;
        settings.putAll(KafkaConfigBuilder.of(kafka).streams().build());
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, Topics.PROJECTOR_GROUP);
    }

    @Scheduled(fixedDelay = 500)
    void keepRunning() {
        chore.attempt(() -> {
            KafkaStreams running = streams;
            if (running == null || running.state() == State.ERROR) {
                start();
                return;
            }
            // Asked in every state: Streams runs on through an outage, so this is how the health learns of one.
            int partitions = askForPartitions();
            if (running.state() == State.RUNNING
                    && running.metadataForLocalThreads().size() < threadsFor(partitions)) {
                running.addStreamThread();
            }
        });
    }

    private void start() {
        topics.createMissing();
        catchUp.run();
        settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, threadsFor(askForPartitions()));
        if (!stopping) {
            var fresh = new KafkaStreams(
                    OrderTopology.build(Topics.ORDERS, writer::write, results, topic -> topic),
                    settings,
                    new StreamsClients());
            // Skipping a record would lose an order, so a failure starts everything anew from the committed offsets.
            fresh.setUncaughtExceptionHandler(_ -> StreamThreadExceptionResponse.SHUTDOWN_CLIENT);
            rebalanceOverdueAt = Instant.MIN;
            fresh.setStateListener((_, last) -> {
                if (last == State.RUNNING) {
                    rebalanceOverdueAt = Instant.now().plus(REBALANCE_PATIENCE);
                }
            });
            fresh.start();
            streams = fresh;
        }
    }

    boolean hasStarted() {
        return streams != null;
    }

    /** A second application like this one, for a practice. */
    KafkaStreams sparringPartner(String id, Topology topology) {
        var own = new Properties();
        own.putAll(settings);
        own.put(StreamsConfig.APPLICATION_ID_CONFIG, id);
        own.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG), "latest");
        own.remove(StreamsConfig.mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG));
        return new KafkaStreams(topology, own, new StreamsClients());
    }

    private int askForPartitions() {
        return brokers.partitions(List.of(Topics.ORDERS)).size();
    }

    private static int threadsFor(int partitions) {
        return Math.min(partitions, Runtime.getRuntime().availableProcessors());
    }

    @Override
    public Health health() {
        KafkaStreams running = streams;
        State state = running == null ? State.CREATED : running.state();
        boolean working = state == State.RUNNING
                || (state == State.REBALANCING && Instant.now().isBefore(rebalanceOverdueAt));
        return (working && !chore.isFailing() ? Health.up() : Health.down())
                .withDetail("state", state)
                .build();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        stopping = true;
        KafkaStreams running = streams;
        if (running != null) {
            running.close(CLOSE_TIMEOUT);
        }
    }
}
