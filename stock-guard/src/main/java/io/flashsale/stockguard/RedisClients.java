package io.flashsale.stockguard;

import java.net.URI;
import java.time.Duration;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.util.JedisURIHelper;

/** Turns a Redis URL into a client whose every wait is bounded. */
final class RedisClients {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final int CONNECTIONS = 32;

    private RedisClients() {}

    static UnifiedJedis connect(URI url) {
        var pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CONNECTIONS);
        pool.setMaxIdle(CONNECTIONS);
        pool.setMaxWait(TIMEOUT);
        pool.setJmxEnabled(false);
        return RedisClient.builder()
                .hostAndPort(JedisURIHelper.getHostAndPort(url))
                .clientConfig(DefaultJedisClientConfig.builder(url)
                        .resp2()
                        .timeoutMillis((int) TIMEOUT.toMillis())
                        .build())
                .poolConfig(pool)
                .build();
    }

    /** After a restart every idle connection is dead, and each would fail one more call. */
    static void dropIdleConnections(UnifiedJedis client) {
        if (client instanceof RedisClient single) {
            single.getPool().clear();
        }
    }
}
