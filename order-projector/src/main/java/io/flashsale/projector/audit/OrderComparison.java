package io.flashsale.projector.audit;

import io.flashsale.events.OrderIds;
import io.flashsale.projector.audit.Findings.Finding;
import io.flashsale.projector.audit.Findings.Kind;
import io.flashsale.projector.audit.StoredOrders.Row;
import io.flashsale.projector.order.OrderRows;
import io.flashsale.stockguard.status.OrderRecord;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges orders. A version goes from MySQL to the topic and on to Redis, and the topic is read first: so it may be behind
 * MySQL for a while, but never ahead, and no two stores may differ within one version.
 *
 * @param redis finds orders in Redis, unless Redis no longer keeps the sale
 */
record OrderComparison(
        Horizon horizon,
        OrderRows mysql,
        Optional<Function<List<String>, Map<String, OrderRecord>>> redis,
        Findings findings) {

    /** Takes the rows' orders out of {@code published}. Returns how many of them Redis has. */
    int compare(List<Row> rows, Map<String, OrderFacts> published) {
        List<String> ids =
                rows.stream().map(Row::id).filter(OrderIds::isWellFormed).toList();
        Map<String, OrderRecord> cached = redis.map(find -> find.apply(ids)).orElse(Map.of());
        // Redis was read after the rows, so it may be ahead of them, but not of what MySQL has by now.
        Map<String, Integer> versionsNow = mysql.versions(rows.stream()
                .filter(row -> isAhead(cached.get(row.id()), row))
                .map(Row::id)
                .toList());
        for (Row row : rows) {
            OrderRecord record = cached.get(row.id());
            OrderFacts inRedis = record == null ? null : OrderFacts.of(record);
            OrderFacts inTopic = published.remove(row.id());
            boolean overtaken = inRedis != null && versionsNow.getOrDefault(row.id(), -1) >= inRedis.version();
            Kind ofRedis = redis.isEmpty() ? null : overtaken ? Kind.LAG : judge(inRedis, row);
            Kind ofTopic = judge(inTopic, row);
            Kind worst = ofTopic == null || (ofRedis != null && ofRedis.compareTo(ofTopic) > 0) ? ofRedis : ofTopic;
            if (worst != null) {
                Object redisSays = redis.isEmpty() ? ItemComparison.NOT_KEPT : inRedis;
                findings.add(worst, new Finding("order", row.id(), redisSays, inTopic, row.facts(), ofTopic == null));
            }
        }
        return cached.size();
    }

    /** These were published, and so were once in MySQL. */
    void reportRowless(Map<String, OrderFacts> published) {
        List<String> ids = List.copyOf(published.keySet());
        Map<String, OrderRecord> cached = redis.map(find -> find.apply(ids)).orElse(Map.of());
        published.forEach((id, inTopic) -> {
            OrderRecord record = cached.get(id);
            findings.add(
                    Kind.DRIFT,
                    new Finding("order", id, record == null ? null : OrderFacts.of(record), inTopic, null, false));
        });
    }

    /** Finds those of Redis's orders that MySQL lacks. Only a queued one may be, and only while it is on its way. */
    void compareCached(Collection<OrderRecord> records, Predicate<String> inOutbox) {
        Map<String, Integer> stored =
                mysql.versions(records.stream().map(OrderRecord::id).toList());
        for (OrderRecord record : records) {
            if (!stored.containsKey(record.id()) && !findings.names(record.id())) {
                boolean onItsWay = record.isQueued()
                        && (inOutbox.test(record.id())
                                || !horizon.covers(record.placed().placedAt()));
                findings.add(
                        onItsWay ? Kind.LAG : Kind.DRIFT,
                        new Finding("order", record.id(), OrderFacts.of(record), null, null, record.isQueued()));
            }
        }
    }

    private static boolean isAhead(@Nullable OrderRecord record, Row row) {
        return record != null && record.version() > row.facts().version();
    }

    private @Nullable Kind judge(@Nullable OrderFacts copy, Row row) {
        if (row.facts().equals(copy)) {
            return null;
        }
        boolean behind = copy == null || copy.version() < row.facts().version();
        return behind && !horizon.covers(row.updatedAt()) ? Kind.RECENT : Kind.DRIFT;
    }
}
