package io.flashsale.stockguard;

import io.flashsale.events.OrderIds;
import java.util.List;
import java.util.stream.IntStream;

/** One of a fixed number of key groups. A shard shares one hash tag, and has its own epoch and outbox. */
public record Shard(int number) {
    public static final List<Shard> ALL =
            IntStream.range(0, OrderIds.SHARDS).mapToObj(Shard::new).toList();

    /** Holds practice sales alone. */
    public static final Shard PRACTICE = new Shard(OrderIds.SHARDS);

    public String key(String name) {
        return "flashsale:{" + number + "}:" + name;
    }

    public String gate() {
        return key("gate");
    }

    public String outbox() {
        return key("outbox");
    }

    /** A hash from sale id to the version that is in force; 0 while the sale is loading or being reduced. */
    public String sales() {
        return key("sales");
    }

    /** A hash from the id of a segmented sale to the deal in which its segment here takes part. */
    public String deals() {
        return key("deals");
    }
}
