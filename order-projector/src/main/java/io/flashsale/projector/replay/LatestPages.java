package io.flashsale.projector.replay;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import io.flashsale.projector.log.LogReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/**
 * The highest version of each order in a stretch of the results, in pages that follow each other by id. They are sorted
 * on disk, so any number of orders takes one reading of the topic.
 */
public final class LatestPages implements Destination {
    private final @Nullable String sale;
    private final Consumer<List<OrderResult>> visitor;

    private LatestPages(@Nullable String sale, Consumer<List<OrderResult>> visitor) {
        this.sale = sale;
        this.visitor = visitor;
    }

    /**
     * Returns how many records were no results.
     *
     * @param sale null for every sale
     * @param visitor may keep the page
     */
    public static long read(
            LogReader log,
            @Nullable String sale,
            Map<TopicPartition, Long> starts,
            Map<TopicPartition, Long> ends,
            Consumer<List<OrderResult>> visitor) {
        try (var replay = new Replay(new Selection(sale, TimeRange.ALWAYS, true))) {
            log.read(starts, ends, replay::add);
            replay.writeTo(new LatestPages(sale, visitor));
            return replay.passedOver();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Page newPage() {
        List<OrderResult> orders = new ArrayList<>();
        return new Page(
                version -> {
                    OrderResult order = EventCodec.decode(version.json(), OrderResult.class);
                    if (sale == null || sale.equals(order.sale())) {
                        orders.add(order);
                    }
                },
                () -> {
                    if (!orders.isEmpty()) {
                        visitor.accept(orders);
                    }
                });
    }

    @Override
    public void flush() {}
}
