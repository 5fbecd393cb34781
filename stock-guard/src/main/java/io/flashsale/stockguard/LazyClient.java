package io.flashsale.stockguard;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** Connects at the first call that finds Redis there, so that a service can start before it. For any thread. */
final class LazyClient implements AutoCloseable {
    private final RedisAddress address;
    private final Lock connecting = new ReentrantLock();
    private volatile @Nullable UnifiedJedis client;
    private boolean closed;

    LazyClient(RedisAddress address) {
        this.address = address;
    }

    UnifiedJedis get() {
        UnifiedJedis connected = client;
        return connected != null ? connected : connect();
    }

    private UnifiedJedis connect() {
        try {
            if (!connecting.tryLock(RedisClients.TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new JedisConnectionException("Still connecting");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JedisConnectionException(e);
        }
        try {
            if (closed) {
                throw new JedisConnectionException("The service is stopping");
            }
            UnifiedJedis connected = client;
            if (connected == null) {
                connected = RedisClients.connect(address);
                client = connected;
            }
            return connected;
        } finally {
            connecting.unlock();
        }
    }

    void dropIdleConnections() {
        UnifiedJedis connected = client;
        if (connected != null) {
            RedisClients.dropIdleConnections(connected);
        }
    }

    @Override
    public void close() {
        connecting.lock();
        try {
            closed = true;
            UnifiedJedis connected = client;
            if (connected != null) {
                connected.close();
            }
        } finally {
            connecting.unlock();
        }
    }
}
