package io.flashsale.projector.partitions;

import io.flashsale.events.Fields;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/api/admin/partitions", produces = MediaType.APPLICATION_JSON_VALUE)
final class PartitionEndpoint {
    record Partitions(
            List<TopicLoad> topics,
            double windowSeconds,
            double oldestQueuedSeconds,
            int maxPartitions,
            Recommendation recommendation) {}

    record ResizeRequest(
            @Nullable Integer partitions, @Nullable Boolean dryRun) {}

    record Resize(boolean dryRun, List<Resizer.Growth> topics) {}

    private final PartitionWatch watch;
    private final Owners owners;
    private final Resizer resizer;

    PartitionEndpoint(PartitionWatch watch, Owners owners, Resizer resizer) {
        this.watch = watch;
        this.owners = owners;
        this.resizer = resizer;
    }

    @GetMapping
    Partitions get() {
        Window window = watch.untilNow();
        TopicLoad orders = TopicLoad.of(Feed.ORDERS, window, owners.of(Feed.ORDERS));
        TopicLoad results = TopicLoad.of(Feed.RESULTS, window, owners.of(Feed.RESULTS));
        double oldest = orders.lag() == 0
                ? 0
                : watch.longestWait(Feed.ORDERS).orElse(Duration.ZERO).toMillis() / 1e3;
        return new Partitions(
                List.of(orders, results),
                window.seconds(),
                oldest,
                Resizer.MAX_PARTITIONS,
                Recommendation.of(orders, window.seconds(), oldest));
    }

    @PutMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    Resize put(@RequestBody ResizeRequest request) {
        boolean dryRun = Boolean.TRUE.equals(request.dryRun());
        return new Resize(dryRun, resizer.resize(Fields.present("partitions", request.partitions()), dryRun));
    }
}
