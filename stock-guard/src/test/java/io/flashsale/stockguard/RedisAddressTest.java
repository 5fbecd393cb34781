package io.flashsale.stockguard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.stockguard.RedisAddress.Kind;
import io.flashsale.stockguard.RedisAddress.Login;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.UnifiedJedis;

class RedisAddressTest {
    @Test
    void aSingleServerHasALoginAndADatabase() {
        assertThat(RedisAddress.parse("rediss://shop:a%2Fb+c@d@redis_1/3"))
                .isEqualTo(new RedisAddress(
                        Kind.SINGLE,
                        true,
                        List.of(new HostAndPort("redis_1", 6379)),
                        new Login("shop", "a/b+c@d"),
                        "",
                        3,
                        Login.NONE));
    }

    @Test
    void aClusterListsSomeOfItsNodes() {
        RedisAddress address = RedisAddress.parse("redis-cluster://:secret@a:7000,[::1]:7001/");

        assertThat(address.kind()).isEqualTo(Kind.CLUSTER);
        assertThat(address.nodes()).containsExactly(new HostAndPort("a", 7000), new HostAndPort("::1", 7001));
        assertThat(address.login()).isEqualTo(new Login(null, "secret"));
        assertThat(address.toString()).doesNotContain("secret");
    }

    @Test
    void sentinelsHaveAPrimarysNameAndALoginOfTheirOwn() {
        RedisAddress address =
                RedisAddress.parse("redis-sentinel://one@a,b:5000/gate/2?sentinelPassword=t%26&sentinelUser=u");

        assertThat(address.nodes()).containsExactly(new HostAndPort("a", 26_379), new HostAndPort("b", 5000));
        assertThat(address.primary()).isEqualTo("gate");
        assertThat(address.database()).isEqualTo(2);
        assertThat(address.login()).isEqualTo(new Login(null, "one"));
        assertThat(address.sentinelLogin()).isEqualTo(new Login("u", "t&"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cache:6379                           | must start with redis://
            redis://:secret@a:1,b:2              | names several servers
            redis://:secret/x@a:1                | percent-encode
            redis://:secret@a:70000              | port
            redis-cluster://:secret@a:1/4        | no database
            redis-sentinel://:secret@a:1         | must name the primary
            redis://:secret@a:1?ssl=true         | takes no options
            """)
    void aMistakeIsNamedWithoutThePassword(String url, String complaint) {
        assertThatThrownBy(() -> RedisAddress.parse(url))
                .hasMessageContainingAll("FLASHSALE_REDIS_URL", complaint)
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"redis://%s", "redis-cluster://%s", "redis-sentinel://%s/gate"})
    void aGateCanBeMadeWhileRedisDoesNotAnswerAndATryLeavesNoThreadBehind(String form) throws IOException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (var silent = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
                var gate = new Gate(URI.create(form.formatted("127.0.0.1:" + silent.getLocalPort())))) {
            assertThatThrownBy(() -> gate.call(UnifiedJedis::ping)).isInstanceOf(GateUnavailable.class);
        }
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !thread.isDaemon())
                .isSubsetOf(before);
    }
}
