package io.flashsale.stockguard.status;

import io.flashsale.events.OrderIds;
import io.flashsale.stockguard.Gate;
import java.net.SocketTimeoutException;
import java.util.function.Consumer;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.exceptions.JedisConnectionException;

/** Hints that an order has changed. They can be lost, so they only ever make a reader look sooner. */
public final class StatusChanges {
    static final String CHANNEL = "flashsale:status-changes";

    private StatusChanges() {}

    /** Passes on each changed order's id, on the caller's thread, until the connection breaks or is long silent. */
    public static void listen(Gate gate, Consumer<String> listener) {
        var subscription = new JedisPubSub() {
            @Override
            public void onMessage(String channel, String ids) {
                for (int at = 0; at + OrderIds.LENGTH <= ids.length(); at += OrderIds.LENGTH) {
                    listener.accept(ids.substring(at, at + OrderIds.LENGTH));
                }
            }
        };
        gate.call(redis -> {
            try {
                redis.subscribe(subscription, CHANNEL);
            } catch (JedisConnectionException e) {
                if (!(e.getCause() instanceof SocketTimeoutException)) {
                    throw e;
                }
            }
            return subscription;
        });
    }
}
