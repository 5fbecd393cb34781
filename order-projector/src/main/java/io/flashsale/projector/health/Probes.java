package io.flashsale.projector.health;

import io.flashsale.events.Topics;
import io.flashsale.projector.health.Finding.Status;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.partitions.Feed;
import io.flashsale.projector.partitions.PartitionWatch;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.fence.Fence;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.common.TopicPartitionInfo;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** One question to each part. A probe may block or throw, and either means that its part does not answer. */
@Component
final class Probes {
    private static final Duration BEHIND = Duration.ofSeconds(5);
    private static final Duration STUCK = Duration.ofSeconds(60);

    /** Building a client takes a noticeable part of a start. */
    private static final class Http {
        static final HttpClient CLIENT =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    }

    private final Fence fence;
    private final Brokers brokers;
    private final PartitionWatch watch;
    private final JdbcTemplate jdbc;
    private final String shopUrl;

    Probes(
            Gate gate,
            Brokers brokers,
            PartitionWatch watch,
            JdbcTemplate jdbc,
            @Value("${flashsale.shop-url:}") String shopUrl) {
        this.fence = new Fence(gate);
        this.brokers = brokers;
        this.watch = watch;
        this.jdbc = jdbc;
        this.shopUrl = shopUrl.strip().replaceFirst("/+$", "");
    }

    /** By the name of the part, in the order in which a purchase meets them. */
    Map<String, Callable<Finding>> all() {
        Map<String, Callable<Finding>> probes = new LinkedHashMap<>();
        if (!shopUrl.isEmpty()) {
            probes.put("shop", this::shop);
        }
        probes.put("redis", this::redis);
        probes.put("kafka", this::kafka);
        probes.put("projection", () -> feed(Feed.ORDERS));
        probes.put("mysql", this::mysql);
        probes.put("status-feed", () -> feed(Feed.RESULTS));
        return probes;
    }

    /** A gateway need not pass the shop's health checks on, but it passes this. */
    private Finding shop() throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(shopUrl + "/api/time")).timeout(HealthCheck.PATIENCE);
        int status =
                Http.CLIENT.send(request.build(), BodyHandlers.discarding()).statusCode();
        return status == 200
                ? Finding.ANSWERS
                : new Finding(status == 429 ? Status.DEGRADED : Status.DOWN, "answers " + status);
    }

    private Finding redis() {
        int fenced = fence.fencedShards().size();
        return fenced == 0
                ? Finding.ANSWERS
                : new Finding(Status.DEGRADED, fenced + " shards are being loaded from MySQL");
    }

    private Finding kafka() {
        List<TopicPartitionInfo> partitions =
                brokers.ask(admin -> admin.describeTopics(Topics.PARTITIONED).allTopicNames()).values().stream()
                        .flatMap(topic -> topic.partitions().stream())
                        .toList();
        long weak = partitions.stream()
                .filter(one -> one.leader() == null
                        || one.isr().size() < one.replicas().size())
                .count();
        return weak == 0 ? Finding.ANSWERS : new Finding(Status.DEGRADED, weak + " partitions lack a replica");
    }

    private Finding feed(Feed feed) {
        return watch.longestWait(feed)
                .map(wait -> wait.compareTo(BEHIND) < 0
                        ? new Finding(Status.UP, "keeps up")
                        : new Finding(
                                wait.compareTo(STUCK) < 0 ? Status.DEGRADED : Status.DOWN,
                                "is " + wait.toSeconds() + " s behind"))
                .orElse(new Finding(Status.DOWN, "waits for Kafka"));
    }

    private Finding mysql() {
        jdbc.execute("SELECT 1");
        return Finding.ANSWERS;
    }
}
