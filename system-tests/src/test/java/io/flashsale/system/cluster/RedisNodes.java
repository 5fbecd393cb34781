package io.flashsale.system.cluster;

import static io.flashsale.system.cluster.Servers.HOST;
import static java.util.stream.Collectors.joining;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Starts and commands Redis processes, all with one password, and all with or without TLS. */
final class RedisNodes {
    private static final String PASSWORD = "p@ss/word+1";
    static final String ENCODED_PASSWORD = "p%40ss%2Fword+1";

    private final Path program = Path.of(Servers.installed(Part.REDIS).command().orElseThrow());
    private final Servers servers;
    private final Optional<Identity> tls;

    RedisNodes(Servers servers, Optional<Identity> tls) {
        this.servers = servers;
        this.tls = tls;
    }

    void startServer(int port, String settings) {
        String usual = """
                masterauth %s
                save ""
                dbfilename %d.rdb
                repl-diskless-sync-delay 0
                """.formatted(PASSWORD, port);
        start(port, usual + settings, List.of());
    }

    void startSentinel(int port, String primary, int primaryPort) {
        String settings = """
                sentinel monitor %1$s %2$s %3$d 2
                sentinel auth-pass %1$s %4$s
                sentinel down-after-milliseconds %1$s 3000
                sentinel failover-timeout %1$s 10000
                """.formatted(primary, HOST, primaryPort, PASSWORD);
        start(port, settings, List.of("--sentinel"));
    }

    private void start(int port, String settings, List<String> options) {
        String listener = tls.map(identity -> """
                        port 0
                        tls-port %1$d
                        tls-cert-file %2$s
                        tls-ca-cert-file %2$s
                        tls-key-file %3$s
                        tls-auth-clients no
                        tls-replication yes
                        """.formatted(port, identity.certificate(), identity.key()))
                .orElse("port " + port + "\n");
        Path file = servers.write(
                port + ".conf", listener + "bind " + HOST + "\nrequirepass " + PASSWORD + "\n" + settings);
        List<String> command = new ArrayList<>(List.of(program.toString(), file.toString()));
        command.addAll(options);
        servers.start(port, command);
        Patience.await("Redis on " + port).until(() -> ask(port, "PING").equals("PONG"));
    }

    /** What redis-cli prints for these arguments; nothing if the node is away. */
    String ask(int port, String... words) {
        List<String> command = new ArrayList<>(
                List.of(program.resolveSibling("redis-cli").toString(), "-h", HOST, "-p", Integer.toString(port)));
        tls.ifPresent(identity -> command.addAll(
                List.of("--tls", "--cacert", identity.certificate().toString())));
        command.addAll(List.of(words));
        var builder = new ProcessBuilder(command);
        builder.environment().put("REDISCLI_AUTH", PASSWORD);
        return Outcome.of(builder).out().strip();
    }

    boolean isPrimary(int port) {
        return ask(port, "INFO", "replication").contains("role:master");
    }

    boolean isInSync(int port) {
        return ask(port, "INFO", "replication").contains("master_link_status:up");
    }

    static String addresses(List<Integer> ports) {
        return ports.stream().map(Servers::address).collect(joining(","));
    }
}
