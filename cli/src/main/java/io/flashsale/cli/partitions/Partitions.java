package io.flashsale.cli.partitions;

import io.flashsale.cli.BackOffice;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The back office's view of the partitions. */
public record Partitions(BackOffice backOffice) {
    private static final String PATH = "/api/admin/partitions";
    private static final long POLL_MILLIS = 250;

    JsonNode read() {
        return backOffice.get(PATH);
    }

    public JsonNode resize(int count, boolean dryRun) {
        return backOffice.put(
                PATH, JsonMapper.shared().writeValueAsString(Map.of("partitions", count, "dryRun", dryRun)));
    }

    /** Returns whether the condition came to hold in time. */
    public boolean await(Duration patience, Predicate<JsonNode> condition) throws InterruptedException {
        Instant giveUp = Instant.now().plus(patience);
        while (!condition.test(read())) {
            if (Instant.now().isAfter(giveUp)) {
                return false;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return true;
    }

    /** Whether each topic has this many partitions with an owner. */
    public static boolean areOwned(JsonNode state, int count) {
        return state.path("topics")
                .valueStream()
                .allMatch(topic -> topic.findValues("owner").stream()
                                .filter(JsonNode::isString)
                                .count()
                        >= count);
    }
}
