package io.flashsale.system.faults;

import io.flashsale.system.harness.Sale;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Unchecked;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import redis.clients.jedis.Jedis;

/** Reaches behind the product's back into the stores, for one sale. */
record Tampering(Stack stack, Sale sale) {
    int takenInRedis(String sku) {
        return Integer.parseInt(Objects.requireNonNullElse(redis(redis -> redis.hget(key("taken"), sku)), "0"));
    }

    void addToTakenInRedis(String sku, int units) {
        redis(redis -> redis.hincrBy(key("taken"), sku, units));
    }

    /** Returns what puts the sale's keys back as they are now, under the same server, so that no fence notices. */
    Runnable snapshot() {
        List<String> keys =
                Stream.of("taken", "sold", "orders", "shoppers").map(this::key).toList();
        String copy = "for _, key in ipairs(KEYS) do redis.call('COPY', ARGV[1] .. key, ARGV[2] .. key, 'REPLACE') end";
        redis(redis -> redis.eval(copy, keys, List.of("", "old:")));
        return () -> redis(redis -> redis.eval(copy, keys, List.of("old:", "")));
    }

    /** Deletes every sale's records. */
    void emptyTopic(String topic) {
        Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
        for (int partition = stack.kafka().partitions(topic) - 1; partition >= 0; partition--) {
            all.put(new TopicPartition(topic, partition), RecordsToDelete.beforeOffset(-1));
        }
        try (Admin admin = stack.kafka().admin()) {
            Unchecked.get(() -> admin.deleteRecords(all).all().get());
        }
    }

    /** One of the sale's keys, such as {@code orders}. */
    String key(String name) {
        return shardKey(tag() + ":" + name);
    }

    /** One of the keys of the sale's shard, such as {@code outbox}. */
    String shardKey(String name) {
        String sales = redis(redis -> redis.keys("flashsale:*:sales").stream()
                .filter(key -> redis.hexists(key, sale.id()))
                .findFirst()
                .orElseThrow());
        return sales.replaceFirst("sales$", name);
    }

    <T> T redis(Function<Jedis, T> command) {
        try (Jedis redis = stack.redis()) {
            return command.apply(redis);
        }
    }

    private String tag() {
        return stack.mysql()
                .sql("SELECT tag FROM sales WHERE id = ?", sale.id())
                .query(String.class)
                .single();
    }
}
