package io.flashsale.system.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Answer;
import io.flashsale.system.harness.Cli;
import io.flashsale.system.harness.Database;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Patience;
import io.flashsale.system.harness.Purchase;
import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.workload.Workload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Redis under Sentinel, Kafka and MySQL, each of which lets nobody in without TLS and a password. */
@Tag("slow")
class SecuredServersTest {
    private static Servers servers;
    private static Identity identity;
    private static KafkaCluster kafka;
    private static WatchedRedis redis;
    private static Stack stack;

    @BeforeAll
    static void start() {
        servers = new Servers();
        identity = Identity.createIn(servers);
        kafka = new KafkaCluster(1, "SASL_SSL", """
                ssl.keystore.location=%s
                ssl.keystore.password=%s
                sasl.enabled.mechanisms=PLAIN
                listener.name.client.plain.sasl.jaas.config=\
                org.apache.kafka.common.security.plain.PlainLoginModule required user_shop="right";
                """.formatted(identity.keyStore(), Identity.STORE_PASSWORD));
        redis = new WatchedRedis(identity);
        stack = Stack.startPrivate(Map.of(
                "FLASHSALE_KAFKA", kafka.addresses(),
                "FLASHSALE_KAFKA_CONFIG", kafkaLogin("right").toString(),
                "FLASHSALE_REDIS_URL", redis.url(),
                "FLASHSALE_MYSQL_URL", startMysql(),
                "FLASHSALE_JAVA_OPTS",
                        "-XX:TieredStopAtLevel=1 -Djavax.net.ssl.trustStore=" + identity.trustStore()
                                + " -Djavax.net.ssl.trustStorePassword=" + Identity.STORE_PASSWORD));
    }

    @BeforeEach
    void bringUp() {
        stack.up();
    }

    @AfterAll
    static void stop() throws Exception {
        for (AutoCloseable part :
                Stream.of(stack, redis, kafka, servers).filter(Objects::nonNull).toList()) {
            part.close();
        }
    }

    @Test
    void aSaleKeepsEveryPromiseWhenSentinelReplacesThePrimaryAndTheOldOneReturns() {
        try (Workload workload = Workload.start(stack)) {
            int old = redis.primary();
            redis.kill(old);
            workload.awaitProgress();
            assertThat(redis.primary()).isNotEqualTo(old);

            redis.bringBack(old);
            workload.awaitProgress();

            // For some seconds both are primaries, and what the old one acknowledges is lost.
            redis.swapRoles();
            workload.awaitProgress();
            workload.verify();
        }
    }

    @Test
    void aPrimaryThatWasDemotedAndIsPromotedAgainIsNotTrustedUntilItIsRebuilt() {
        Sale sale = stack.backOffice().apply(Sale.of(1));
        int primary = redis.primary();
        String epoch = redis.ask(primary, "HGET", "flashsale:{0}:gate", "epoch");
        stack.kill(Part.PROJECTOR);

        redis.swapRoles();
        redis.swapRoles();

        assertThat(redis.primary()).isEqualTo(primary);
        assertThat(redis.ask(primary, "HMGET", "flashsale:{0}:gate", "epoch", "open")
                        .lines())
                .containsExactly(epoch, "1");
        Purchase purchase = Purchase.byNewShopper(sale);
        assertThat(stack.shop().request(purchase).once())
                .extracting(Answer::status)
                .isEqualTo(503);

        stack.up();
        stack.shop().buy(purchase).expect(202);
        assertThat(redis.ask(primary, "HGET", "flashsale:{0}:gate", "epoch")).isNotEqualTo(epoch);
    }

    @Test
    void commandsThatReadKafkaUseTheLoginThatTheHomeRemembers() {
        Sale sale = stack.backOffice().apply(Sale.of(1));
        Purchase purchase = Purchase.byNewShopper(sale);
        String id = stack.shop().buy(purchase).expect(202).id();
        stack.shop().awaitStatus(purchase.shopper(), id, "awaiting_payment");

        Outcome replay = new Cli(Map.of("FLASHSALE_HOME", stack.home().toString())).run("replay", "--sale", sale.id());

        assertThat(replay.succeeded().out()).contains(id);
    }

    @Test
    void aWrongKafkaPasswordIsNamedAtTheStart() {
        stack.kill(Part.PROJECTOR);

        Outcome up = stack.cli()
                .with("FLASHSALE_KAFKA_CONFIG", kafkaLogin("wrong").toString())
                .run("up");

        assertThat(up.exitCode()).isEqualTo(1);
        assertThat(up.err()).contains("Kafka refused us", "FLASHSALE_KAFKA_CONFIG");
    }

    private static Path kafkaLogin(String password) {
        return servers.write(
                password + ".properties", """
                security.protocol=SASL_SSL
                sasl.mechanism=PLAIN
                sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required \
                username="shop" password="%s";
                ssl.truststore.location=%s
                ssl.truststore.password=%s
                """.formatted(password, identity.trustStore(), Identity.STORE_PASSWORD));
    }

    private static String startMysql() {
        List<String> mysqld = new ArrayList<>(List.of(
                Servers.installed(Part.MYSQL).command().orElseThrow(),
                "--no-defaults",
                "--user=" + System.getProperty("user.name"),
                "--datadir=" + servers.file("mysql")));
        List<String> initialise = new ArrayList<>(mysqld);
        initialise.add("--initialize-insecure");
        Outcome.of(new ProcessBuilder(initialise)).succeeded();
        Path accounts = servers.write("accounts.sql", """
                CREATE DATABASE shop;
                CREATE USER shop IDENTIFIED BY 'right';
                GRANT ALL ON shop.* TO shop;
                DROP USER root@localhost;
                """);
        int port = servers.port(0);
        mysqld.addAll(List.of("--bind-address=" + Servers.HOST, "--port=" + port, "--socket=", "--mysqlx=OFF"));
        mysqld.addAll(List.of("--init-file=" + accounts, "--require-secure-transport=ON"));
        mysqld.addAll(List.of("--ssl-cert=" + identity.certificate(), "--ssl-key=" + identity.key()));
        servers.start(port, mysqld);
        String url = "jdbc:mysql://shop:right@" + Servers.address(port) + "/shop?sslMode=VERIFY_IDENTITY"
                + "&trustCertificateKeyStoreUrl=file:" + identity.trustStore()
                + "&trustCertificateKeyStorePassword=" + Identity.STORE_PASSWORD;
        Patience.await("MySQL")
                .ignoreExceptions()
                .until(() ->
                        new Database(url).sql("SELECT 1").query(Integer.class).single() == 1);
        return url;
    }
}
