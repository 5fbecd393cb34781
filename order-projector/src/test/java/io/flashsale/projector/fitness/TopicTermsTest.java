package io.flashsale.projector.fitness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicTermsTest {
    private static final Map<String, String> SAFE_ON_A_CLUSTER = Map.of(
            "retention.ms", "-1",
            "retention.bytes", "-1",
            "cleanup.policy", "delete",
            "unclean.leader.election.enable", "false",
            "min.insync.replicas", "2",
            "flush.messages", Long.toString(Long.MAX_VALUE));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | retention.ms                   | 604800000      | retention.ms=604800000
            3 | retention.bytes                | 1000000000     | retention.bytes=1000000000
            3 | cleanup.policy                 | compact,delete | cleanup.policy=compact,delete
            3 | unclean.leader.election.enable | true           | could lose accepted orders
            3 | min.insync.replicas            | 1              | one broker's memory
            1 | min.insync.replicas            | 2              | one broker's memory
            """)
    void aSettingThatWouldBreakAPromiseIsNamed(int replicas, String setting, String value, String objection) {
        assertThat(terms(replicas, setting, value).objection().orElseThrow()).contains("flashsale.orders", objection);
    }

    @ParameterizedTest
    @CsvSource({"3, retention.ms, -1", "3, retention.ms, 315360000000", "1, flush.messages, 1"})
    void replicasOrASyncedDiskAndYearsOfRetentionAreEnough(int replicas, String setting, String value) {
        assertThat(terms(replicas, setting, value).objection()).isEmpty();
    }

    @Test
    void aServerThatTellsNothingIsGivenTheBenefitOfTheDoubt() {
        assertThat(new TopicTerms("flashsale.orders", 1, Map.of()).objection()).isEmpty();
    }

    private static TopicTerms terms(int replicas, String setting, String value) {
        Map<String, String> settings = new HashMap<>(SAFE_ON_A_CLUSTER);
        settings.put(setting, value);
        return new TopicTerms("flashsale.orders", replicas, settings);
    }
}
