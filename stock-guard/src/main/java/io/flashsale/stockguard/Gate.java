package io.flashsale.stockguard;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.Response;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisClusterOperationException;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** The way to Redis. Safe for any thread; every failure is a {@link GateUnavailable}. */
public final class Gate implements AutoCloseable {
    /** The most orders in one script call: it keeps Redis responsive, and within what Lua can unpack. */
    public static final int BATCH = 1000;

    private final LazyClient redis;

    public Gate(URI url) {
        redis = new LazyClient(RedisAddress.parse(url.toString()));
    }

    /** Runs a script with the shard's gate as its first key. */
    public @Nullable Object run(Script script, Shard shard, List<String> keys, List<String> arguments) {
        List<String> allKeys = behindGate(shard, keys);
        return call(client -> {
            try {
                return client.evalsha(script.sha1(), allKeys, arguments);
            } catch (JedisNoScriptException _) {
                return client.eval(script.source(), allKeys, arguments);
            }
        });
    }

    /** Runs a script that only reads on each of these shards. One whose reply is nil is left out. */
    public Map<Shard, Object> readEach(
            Script script, List<Shard> shards, Function<Shard, List<String>> keys, List<String> arguments) {
        return call(client -> inOneRoundTrip(client, script, shards, keys, arguments))
                .orElseGet(() -> byShard(shards, shard -> run(script, shard, keys.apply(shard), arguments)));
    }

    /** Empty if Redis lacks the script, and on a cluster, where a pipeline would not follow a shard that has moved. */
    private static Optional<Map<Shard, Object>> inOneRoundTrip(
            UnifiedJedis client,
            Script script,
            List<Shard> shards,
            Function<Shard, List<String>> keys,
            List<String> arguments) {
        if (client instanceof RedisClusterClient) {
            return Optional.empty();
        }
        try (AbstractPipeline pipeline = client.pipelined()) {
            Map<Shard, Response<Object>> pending = byShard(
                    shards, shard -> pipeline.evalsha(script.sha1(), behindGate(shard, keys.apply(shard)), arguments));
            pipeline.sync();
            return Optional.of(
                    byShard(shards, shard -> requireNonNull(pending.get(shard)).get()));
        } catch (JedisNoScriptException _) {
            return Optional.empty();
        }
    }

    private static <T> Map<Shard, T> byShard(List<Shard> shards, Function<Shard, @Nullable T> ask) {
        Map<Shard, T> answers = new LinkedHashMap<>();
        shards.forEach(shard -> answers.computeIfAbsent(shard, ask));
        return answers;
    }

    private static List<String> behindGate(Shard shard, List<String> keys) {
        List<String> allKeys = new ArrayList<>(keys.size() + 1);
        allKeys.add(shard.gate());
        allKeys.addAll(keys);
        return allKeys;
    }

    /** Runs a script that returns a table. */
    public List<?> list(Script script, Shard shard, List<String> keys, List<String> arguments) {
        return run(script, shard, keys, arguments) instanceof List<?> list ? list : List.of();
    }

    /** What a script is given about one sale. */
    public record Errand(List<String> keys, List<String> arguments) {}

    /** Runs a script for several sales of a shard in one call. A sale that is fenced has no reply, and stops no other. */
    public List<Optional<Object>> forEachSale(Script script, Shard shard, List<Errand> errands) {
        if (errands.isEmpty()) {
            return List.of();
        }
        List<String> keys = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        arguments.add(Integer.toString(errands.get(0).keys().size()));
        for (Errand errand : errands) {
            keys.addAll(errand.keys());
            arguments.add(Integer.toString(errand.arguments().size()));
            arguments.addAll(errand.arguments());
        }
        List<Optional<Object>> replies = new ArrayList<>(errands.size());
        for (Object wrapped : list(script, shard, keys, arguments)) {
            List<?> reply = (List<?>) wrapped;
            replies.add(reply.isEmpty() ? Optional.empty() : Optional.of(reply.getFirst()));
        }
        return List.copyOf(replies);
    }

    public <T extends @Nullable Object> T call(Function<UnifiedJedis, T> command) {
        try {
            return command.apply(redis.get());
        } catch (JedisConnectionException | JedisClusterOperationException e) {
            redis.dropIdleConnections();
            throw GateUnavailable.away(e);
        } catch (JedisException e) {
            throw String.valueOf(e.getMessage()).startsWith("FENCED")
                    ? GateUnavailable.fenced()
                    : GateUnavailable.away(e);
        }
    }

    @Override
    public void close() {
        redis.close();
    }
}
