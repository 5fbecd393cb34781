package io.flashsale.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Books;
import io.flashsale.system.harness.Crowd;
import io.flashsale.system.harness.Http;
import io.flashsale.system.harness.Log;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Shop;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Unchecked;
import io.flashsale.system.workload.Workload;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Redis Cluster, three brokers, two projectors and two ingress instances. The order spares restarts between tests. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class ClusterTest {
    private static final Part SECOND_PROJECTOR = new Part("projector-2");
    private static final Part SECOND_INGRESS = new Part("ingress-2");
    private static final ConfigResource ORDERS = new ConfigResource(ConfigResource.Type.TOPIC, Log.ORDERS);

    private static KafkaCluster kafka;
    private static RedisCluster redis;
    private static Stack stack;

    @BeforeAll
    static void start() {
        kafka = new KafkaCluster(3, "PLAINTEXT", "");
        redis = new RedisCluster();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", kafka.addresses()))) {
            Patience.await("three brokers")
                    .ignoreExceptions()
                    .until(() -> admin.describeCluster().nodes().get().size() == 3);
        }
        stack = Stack.startPrivate(
                Map.of("FLASHSALE_KAFKA", kafka.addresses(), "FLASHSALE_REDIS_URL", redis.url()),
                "--ingress=2",
                "--projectors=2");
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part :
                Stream.of(stack, redis, kafka).filter(part -> part != null).toList()) {
            part.close();
        }
    }

    @Test
    @Order(1)
    void topicsHaveThreeReplicasOfWhichTwoMustAcknowledge() throws Exception {
        assertThat(orderPartitions())
                .isNotEmpty()
                .allSatisfy(partition -> assertThat(partition.replicas()).hasSize(3));
        try (Admin admin = stack.kafka().admin()) {
            var settings = admin.describeConfigs(List.of(ORDERS)).all().get().get(ORDERS);
            assertThat(settings.get("min.insync.replicas").value()).isEqualTo("2");
            assertThat(settings.get("retention.ms").value()).isEqualTo("-1");
        }
    }

    @Test
    @Order(2)
    void twoInstancesSellASaleInEightSegmentsToTheLastUnit() {
        Sale sale = stack.backOffice().apply(Sale.of(301).with("segments", 8));
        List<Shop> shops = shops();

        Crowd crowd = Crowd.doing(
                Purchase.byNewShoppers(sale, 500),
                purchase -> shops.get(purchase.key().hashCode() & 1).buy(purchase));

        assertThat(crowd.verdicts()).isEqualTo(Map.of("202", 301L, "409 sold_out", 199L));
        new Books(stack, sale).awaitExactly(crowd.orderIds());
    }

    @Test
    @Order(3)
    void aRollingRestartOfEveryInstanceLosesNothing() {
        try (Workload workload = startSale()) {
            for (Part instance : List.of(Part.PROJECTOR, SECOND_PROJECTOR, Part.INGRESS, SECOND_INGRESS)) {
                stack.stop(instance);
                workload.awaitProgress();
                stack.up();
            }
            workload.awaitProgress();
            workload.verify();
        }
    }

    @Test
    @Order(4)
    void aProjectorThatFreezesWhileRebuildingRedisLosesItsTurnToTheOther() {
        try (Workload workload = startSale()) {
            int node = redis.primaries().getFirst();
            stack.freeze(SECOND_PROJECTOR);
            redis.ask(node, "DEL", "flashsale:{0}:gate");
            Patience.await("the rebuild to begin")
                    .until(() -> redis.ask(node, "HGET", "flashsale:{0}:gate", "open")
                            .equals("0"));
            stack.freeze(Part.PROJECTOR);
            stack.thaw(SECOND_PROJECTOR);

            Patience.await("the other projector to open the shard")
                    .until(() -> redis.ask(node, "HGET", "flashsale:{0}:gate", "open")
                            .equals("1"));
            workload.awaitProgress();

            stack.up();
            workload.awaitProgress();
            workload.verify();
        }
    }

    @Test
    @Order(5)
    void aProjectorRefusesToStartOnATopicWithShortRetention() {
        stack.kill(SECOND_PROJECTOR);
        setRetention("604800000");
        try {
            assertUpFails("Topic flashsale.orders has retention.ms=604800000");
        } finally {
            setRetention("-1");
        }
    }

    @Test
    @Order(6)
    void aSaleKeepsEveryPromiseThroughTheDeathOfARedisPrimaryAPartitionsLeaderAndAProjector() {
        try (Workload workload = startSale()) {
            redis.kill(redis.primaries().getFirst());
            Patience.await("its replica's promotion").until(redis::primaries, primaries -> primaries.size() == 3);
            workload.awaitProgress();
            redis.heal();

            int leader = orderPartitions().getFirst().leader().id();
            kafka.kill(leader);
            Patience.await("a new leader")
                    .ignoreExceptions()
                    .until(() -> orderPartitions().getFirst().leader().id() != leader);
            workload.awaitProgress();

            Patience.await("both projectors to have partitions")
                    .ignoreExceptions()
                    .until(() -> workingProjectors() == 2);
            stack.kill(Part.PROJECTOR);
            workload.awaitProgress();

            workload.verify();
        }
    }

    @Test
    @Order(7)
    void aProjectorRefusesToStartIfOneNodeOfRedisMayEvict() {
        stack.kill(SECOND_PROJECTOR);
        redis.ask(redis.primaries().get(2), "CONFIG", "SET", "maxmemory-policy", "allkeys-lru");

        assertUpFails("Redis has maxmemory-policy allkeys-lru");
    }

    private static Workload startSale() {
        stack.up();
        return Workload.start(stack, Workload.newSale().with("segments", 8), shops());
    }

    private static List<Shop> shops() {
        return List.of(stack.shop(), new Shop(new Http("http://" + Servers.address(stack.port() + 2)), stack.tokens()));
    }

    private static void assertUpFails(String reason) {
        Outcome up = stack.run("up");
        assertThat(up.exitCode()).isEqualTo(1);
        assertThat(up.err()).contains(reason).hasLineCount(1);
    }

    private static List<TopicPartitionInfo> orderPartitions() {
        try (Admin admin = stack.kafka().admin()) {
            return Unchecked.get(admin.describeTopics(List.of(Log.ORDERS)).allTopicNames()::get)
                    .get(Log.ORDERS)
                    .partitions();
        }
    }

    /** A member's id is its projector's name and the number of its thread. */
    private static long workingProjectors() throws Exception {
        try (Admin admin = stack.kafka().admin()) {
            return admin.describeConsumerGroups(List.of("flashsale-projector")).all().get().values().stream()
                    .flatMap(group -> group.members().stream())
                    .filter(member -> !member.assignment().topicPartitions().isEmpty())
                    .map(member -> member.groupInstanceId().orElseThrow().replaceFirst("-\\d+$", ""))
                    .distinct()
                    .count();
        }
    }

    private static void setRetention(String milliseconds) {
        var change = new AlterConfigOp(new ConfigEntry("retention.ms", milliseconds), AlterConfigOp.OpType.SET);
        try (Admin admin = stack.kafka().admin()) {
            Unchecked.get(admin.incrementalAlterConfigs(Map.of(ORDERS, List.of(change)))
                    .all()::get);
        }
    }
}
