package io.flashsale.projector.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderResult;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.Topics;
import io.flashsale.projector.log.Brokers;
import io.flashsale.projector.log.LogReader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.springframework.stereotype.Component;

/** What the topics say of a sale. Records are found by their time, and told apart by their keys before any is parsed. */
@Component
final class Published {
    /** A result is stamped with the time at which its batch began. */
    private static final Duration MARGIN = Duration.ofMinutes(1);

    record Stretch(Map<TopicPartition, Long> starts, Map<TopicPartition, Long> ends) {}

    private final Brokers brokers;
    private final LogReader log;

    Published(Brokers brokers, LogReader log) {
        this.brokers = brokers;
        this.log = log;
    }

    Stretch between(Instant from, Instant to, Map<TopicPartition, Long> ends) {
        return new Stretch(brokers.offsetsAt(from.minus(MARGIN), ends), brokers.offsetsAt(to.plus(MARGIN), ends));
    }

    /** The highest version of each order in the slice, or nothing if they are more than a slice may hold. */
    Optional<Map<String, OrderFacts>> orders(SaleDefined sale, Stretch stretch, Slice slice) {
        String tag = OrderIds.saleTag(sale.id());
        Map<String, OrderFacts> latest = new HashMap<>();
        log.read(stretch.starts(), stretch.ends(), page -> {
            if (latest.size() > Slice.MOST_ORDERS) {
                return;
            }
            List<ConsumerRecord<byte[], byte[]>> likely = page.stream()
                    .filter(record -> {
                        String key = keyOf(record);
                        return !OrderIds.isWellFormed(key) || (key.startsWith(tag) && slice.has(key));
                    })
                    .toList();
            for (OrderResult order : EventCodec.decodeReadable(likely, ConsumerRecord::value, OrderResult.class)) {
                if (order.sale().equals(sale.id()) && slice.has(order.id())) {
                    latest.merge(
                            order.id(),
                            OrderFacts.of(order),
                            (earlier, later) -> earlier.version() > later.version() ? earlier : later);
                }
            }
        });
        return latest.size() > Slice.MOST_ORDERS ? Optional.empty() : Optional.of(latest);
    }

    /** The newest definition, if it is at least as new as this one. */
    Optional<SaleDefined> definition(SaleDefined sale) {
        Map<TopicPartition, Long> ends = brokers.ends(Topics.SALES);
        List<SaleDefined> newest = new ArrayList<>();
        log.read(brokers.offsetsAt(sale.updatedAt().minus(MARGIN), ends), ends, page -> {
            var ofSale = page.stream()
                    .filter(record -> keyOf(record).equals(sale.id()))
                    .toList();
            for (SaleDefined found : EventCodec.decodeReadable(ofSale, ConsumerRecord::value, SaleDefined.class)) {
                if (found.version() >= (newest.isEmpty() ? sale : newest.get(0)).version()) {
                    newest.clear();
                    newest.add(found);
                }
            }
        });
        return newest.stream().findFirst();
    }

    private static String keyOf(ConsumerRecord<byte[], byte[]> record) {
        return record.key() == null ? "" : new String(record.key(), UTF_8);
    }
}
