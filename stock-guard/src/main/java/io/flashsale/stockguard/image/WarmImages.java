package io.flashsale.stockguard.image;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The pictures of the sales that Redis holds. They need no fence: a name means the same bytes in every epoch. */
public final class WarmImages {
    private final Gate gate;

    public WarmImages(Gate gate) {
        this.gate = gate;
    }

    /** Makes these the sale's pictures, asking only for those it lacks. The caller holds the sale's row lock. */
    public void set(String sale, Set<String> names, Function<String, Optional<byte[]>> source) {
        String key = SaleKeys.ofSale(sale).images();
        Set<String> held = gate.call(redis -> redis.hkeys(key));
        for (String name : held) {
            if (!names.contains(name)) {
                gate.call(redis -> redis.hdel(key, name));
            }
        }
        for (String name : names) {
            if (!held.contains(name)) {
                source.apply(name)
                        .ifPresent(content ->
                                gate.call(redis -> redis.hset(key.getBytes(UTF_8), name.getBytes(UTF_8), content)));
            }
        }
    }

    public Optional<byte[]> read(String sale, String name) {
        byte[] key = SaleKeys.ofSale(sale).images().getBytes(UTF_8);
        return gate.call(redis -> Optional.ofNullable(redis.hget(key, name.getBytes(UTF_8))));
    }
}
