package io.flashsale.system.cluster;

import static io.flashsale.system.cluster.Servers.address;
import static java.util.stream.Collectors.joining;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;

/** KRaft nodes that are each broker and controller. What concerns our topics is left at Kafka's defaults. */
final class KafkaCluster implements AutoCloseable {
    private static final int CONTROLLER_PORTS = 5;
    private static final int INTERNAL_PORTS = 10;

    private final ProcessHandle.Info installed = Servers.installed(Part.KAFKA);
    private final Servers servers = new Servers();
    private final int size;

    /** Clients meet the listener CLIENT, which speaks this protocol. */
    KafkaCluster(int size, String protocol, String moreSettings) {
        this.size = size;
        String cluster = "--cluster-id=" + Uuid.randomUuid();
        nodes().parallel().forEach(node -> {
            servers.write(node + ".properties", settings(node, protocol) + moreSettings);
            Outcome.of(new ProcessBuilder(java("kafka.tools.StorageTool", "format", cluster, "--config", config(node))))
                    .succeeded();
        });
        heal();
    }

    String addresses() {
        return nodes().mapToObj(node -> address(servers.port(node))).collect(joining(","));
    }

    void kill(int node) {
        servers.kill(servers.port(node));
    }

    /** Starts the nodes that are not running, without waiting for them. */
    void heal() {
        nodes().filter(node -> !servers.runs(servers.port(node)))
                .forEach(node -> servers.start(servers.port(node), java("kafka.Kafka", config(node))));
    }

    private IntStream nodes() {
        return IntStream.range(0, size);
    }

    private String config(int node) {
        return servers.file(node + ".properties").toString();
    }

    private String settings(int node, String protocol) {
        String voters = nodes().mapToObj(voter -> voter + "@" + address(servers.port(CONTROLLER_PORTS + voter)))
                .collect(joining(","));
        String listeners = "CLIENT://" + address(servers.port(node))
                + ",CONTROLLER://" + address(servers.port(CONTROLLER_PORTS + node))
                + ",INTERNAL://" + address(servers.port(INTERNAL_PORTS + node));
        return """
                process.roles=broker,controller
                node.id=%d
                listeners=%s
                listener.security.protocol.map=CLIENT:%s,CONTROLLER:PLAINTEXT,INTERNAL:PLAINTEXT
                controller.listener.names=CONTROLLER
                inter.broker.listener.name=INTERNAL
                controller.quorum.voters=%s
                log.dirs=%s
                offsets.topic.replication.factor=%d
                offsets.topic.num.partitions=2
                auto.create.topics.enable=false
                group.initial.rebalance.delay.ms=0
                broker.session.timeout.ms=4000
                broker.heartbeat.interval.ms=500
                log.cleaner.dedupe.buffer.size=8388608
                """.formatted(node, listeners, protocol, voters, servers.file("log-" + node), size);
    }

    private List<String> java(String... mainAndArguments) {
        List<String> usual = List.of(installed.arguments().orElseThrow());
        List<String> command = new ArrayList<>(List.of(installed.command().orElseThrow(), "-Xmx384m"));
        command.addAll(List.of(
                "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"));
        command.addAll(List.of("-cp", usual.get(usual.indexOf("-cp") + 1)));
        command.addAll(List.of(mainAndArguments));
        return command;
    }

    @Override
    public void close() {
        servers.close();
    }
}
