package io.flashsale.projector.status;

import io.flashsale.events.Topics;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.status.OrderStatuses;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.annotation.Bean;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.stereotype.Component;
import org.springframework.util.backoff.FixedBackOff;

/** Carries results to Redis, where they answer polling and put freed units back on sale. */
@Component
class StatusFeed {
    private static final long RETRY_MS = 100;

    private final OwnResults results;
    private final OrderStatuses statuses;

    StatusFeed(Gate gate, OwnResults results) {
        this.results = results;
        statuses = new OrderStatuses(gate);
    }

    /** While Redis is away or fenced, the same results are offered again: none may be skipped. */
    @Bean
    static DefaultErrorHandler retryForever() {
        return new DefaultErrorHandler(new FixedBackOff(RETRY_MS, FixedBackOff.UNLIMITED_ATTEMPTS));
    }

    @KafkaListener(
            groupId = Topics.STATUS_GROUP,
            topics = Topics.RESULTS,
            batch = "true",
            properties = "group.instance.id=${flashsale.instance}")
    void apply(List<ConsumerRecord<byte[], byte[]>> records) {
        statuses.apply(results.decode(records));
    }
}
