package io.flashsale.projector.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.Event;
import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.OrderResult;
import io.flashsale.events.Practice;
import io.flashsale.events.SaleDefined;
import io.flashsale.events.Topics;
import io.flashsale.projector.chore.Pause;
import io.flashsale.projector.log.LogPositions;
import io.flashsale.projector.order.Ledger;
import io.flashsale.projector.sale.Sales;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.GateUnavailable;
import io.flashsale.stockguard.status.OrderStatuses;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Decides made-up orders before this projector reports ready, in transactions that are rolled back. Real orders are
 * decided meanwhile, and the first of them ends it.
 */
@Component
final class ProjectorPractice implements ApplicationRunner {
    private static final Logger LOG = LoggerFactory.getLogger(ProjectorPractice.class);
    private static final TopicPartition SCRATCH = new TopicPartition(Topics.PRACTICE, 1);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration POLL = Duration.ofMillis(50);
    private static final int ORDERS_PER_ROUND = 300;

    private final Projection projection;
    private final Ledger ledger;
    private final Sales sales;
    private final LogPositions positions;
    private final OrderStatuses statuses;
    private final ProducerFactory<byte[], byte[]> producers;
    private final ConsumerFactory<byte[], byte[]> consumers;
    private final TransactionTemplate transaction;
    private final Duration atMost;
    private final SaleDefined sale = Practice.sale();
    private int orders;

    ProjectorPractice(
            Projection projection,
            Ledger ledger,
            Sales sales,
            LogPositions positions,
            Gate gate,
            ProducerFactory<byte[], byte[]> producers,
            ConsumerFactory<byte[], byte[]> consumers,
            TransactionTemplate transaction,
            @Value("${flashsale.practice:15s}") Duration atMost) {
        this.projection = projection;
        this.ledger = ledger;
        this.sales = sales;
        this.positions = positions;
        this.statuses = new OrderStatuses(gate);
        this.producers = producers;
        this.consumers = consumers;
        this.transaction = transaction;
        this.atMost = atMost;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (atMost.isZero()) {
            return;
        }
        long start = System.nanoTime();
        while (!projection.hasStarted() && System.nanoTime() - start < PATIENCE.toNanos()) {
            Pause.of(POLL);
        }
        Map<TopicPartition, Long> decided = positions.expected();
        try (Consumer<byte[], byte[]> consumer = consumers.createConsumer()) {
            consumer.assign(List.of(SCRATCH));
            consumer.seekToEnd(List.of(SCRATCH));
            consumer.position(SCRATCH, PATIENCE);
            Practice.repeat(atMost, () -> {
                round(consumer);
                return positions.expected().equals(decided);
            });
            LOG.info("Practised with {} orders", orders);
        } catch (RuntimeException e) {
            LOG.warn("The practice was cut short, so the first seconds of a sale will be slower: {}", e.toString());
        }
    }

    private void round(Consumer<byte[], byte[]> consumer) {
        var batch = new Batch(SCRATCH, 0);
        throughKafka(placements(), consumer).forEach(record -> batch.add(record.offset(), record.value()));
        List<Event> outcomes = transaction.execute(status -> {
            status.setRollbackOnly();
            sales.restore(sale);
            return ledger.practise(batch.inputs);
        });
        List<OrderResult> results =
                EventCodec.decodeReadable(throughKafka(outcomes, consumer), ConsumerRecord::value, OrderResult.class);
        try {
            // Redis skips them, as it has no such sale.
            statuses.apply(results);
        } catch (GateUnavailable e) {
            LOG.debug("Redis is not ready for the practice", e);
        }
    }

    private List<Event> placements() {
        String tag = OrderIds.saleTag(sale.id());
        List<Event> placements = new ArrayList<>();
        byte[] hash = new byte[OrderIds.LENGTH];
        for (int i = 0; i < ORDERS_PER_ROUND; i++) {
            ThreadLocalRandom.current().nextBytes(hash);
            placements.add(new OrderPlaced(
                    OrderIds.of(tag, 0, hash),
                    sale.id(),
                    Practice.IN_STOCK,
                    "shopper-" + orders++,
                    1,
                    sale.items().get(0).priceMinor(),
                    sale.currency(),
                    sale.updatedAt().plusMillis(orders / 50)));
        }
        return placements;
    }

    /** Writes the events to the scratch topic and reads them back, passing over those of other projectors. */
    private List<ConsumerRecord<byte[], byte[]>> throughKafka(List<Event> events, Consumer<byte[], byte[]> consumer) {
        Producer<byte[], byte[]> producer = producers.createProducer();
        byte[] key = sale.id().getBytes(UTF_8);
        for (Event event : events) {
            var unused = producer.send(
                    new ProducerRecord<>(SCRATCH.topic(), SCRATCH.partition(), key, EventCodec.encode(event)));
        }
        producer.flush();
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        long start = System.nanoTime();
        while (records.size() < events.size()) {
            if (System.nanoTime() - start > Topics.SEND_TIMEOUT.toNanos()) {
                throw new IllegalStateException("Kafka did not return the practice's records");
            }
            consumer.poll(POLL).forEach(record -> {
                if (Arrays.equals(record.key(), key)) {
                    records.add(record);
                }
            });
        }
        return records;
    }
}
