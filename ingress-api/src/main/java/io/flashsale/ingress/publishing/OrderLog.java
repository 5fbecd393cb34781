package io.flashsale.ingress.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderInput;
import io.flashsale.events.OrderPlaced;
import io.flashsale.events.Practice;
import io.flashsale.events.Topics;
import io.flashsale.ingress.batching.Batcher;
import io.flashsale.ingress.breaker.KafkaHealth;
import io.flashsale.ingress.http.Exchange;
import io.flashsale.ingress.http.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.PartitionInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.stereotype.Component;

/**
 * Writes inputs to the orders topic. All that gathered during one write go into the next, and to one partition, because
 * a broker that syncs to disk pays for each partition in a request.
 */
@Component
public final class OrderLog implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OrderLog.class);
    private static final int MAX_WAITING = 8192;
    private static final int MAX_PARCELS_PER_WRITE = 2048;

    /** Told on the log's own thread, so it must not block. */
    public interface Receipt {
        /** Unless {@code acknowledged}, the inputs may or may not be in Kafka. */
        void settle(boolean acknowledged);
    }

    private record Parcel(String topic, List<? extends OrderInput> inputs, long takenAtNanos, Receipt receipt) {
        boolean isInTime(long nowNanos) {
            return nowNanos - takenAtNanos < Topics.SEND_TIMEOUT.toNanos();
        }

        /** One receipt's failure must not leave the others of its write unanswered. */
        void settle(boolean acknowledged) {
            try {
                receipt.settle(acknowledged);
            } catch (RuntimeException e) {
                LOG.error("A receipt failed", e);
            }
        }
    }

    private final ProducerFactory<byte[], byte[]> producers;
    private final KafkaHealth kafka;
    private final Batcher<Parcel> batcher;

    private final WriteReport report = new WriteReport();
    private int turn;

    OrderLog(ProducerFactory<byte[], byte[]> producers, KafkaHealth kafka) {
        this.producers = producers;
        this.kafka = kafka;
        // Waiting for the broker is pause enough.
        this.batcher = new Batcher<>("order-log", MAX_WAITING, MAX_PARCELS_PER_WRITE, _ -> 0, this::write);
    }

    /** Publishes inputs that were taken at this {@link System#nanoTime}, from which the send time-out runs. */
    public void publish(List<? extends OrderInput> inputs, long takenAtNanos, Receipt receipt) {
        boolean practice = inputs.getFirst() instanceof OrderPlaced order && Practice.isPractice(order.sale());
        if (!batcher.offer(new Parcel(practice ? Topics.PRACTICE : Topics.ORDERS, inputs, takenAtNanos, receipt))) {
            receipt.settle(false);
        }
    }

    /** Publishes one input, and answers 202 with this JSON once Kafka has it. */
    public void publish(OrderInput input, Exchange exchange, byte[] json) {
        kafka.require();
        publish(List.of(input), System.nanoTime(), acknowledged -> {
            if (acknowledged) {
                exchange.accepted(json, null);
            } else {
                exchange.refuse(Refusal.OUTCOME_UNKNOWN);
            }
        });
    }

    private void write(List<Parcel> parcels) {
        boolean written = false;
        try {
            if (kafka.isReachable()) {
                send(parcels);
                written = true;
            }
        } catch (ExecutionException | KafkaException | org.springframework.kafka.KafkaException e) {
            kafka.report(e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            settle(parcels, written);
        }
    }

    private void settle(List<Parcel> parcels, boolean written) {
        long now = System.nanoTime();
        for (Parcel parcel : parcels) {
            boolean acknowledged = written && parcel.isInTime(now);
            report.add(parcel.inputs(), acknowledged, now - parcel.takenAtNanos());
            parcel.settle(acknowledged);
        }
        report.finishWrite();
    }

    private void send(List<Parcel> parcels) throws ExecutionException, InterruptedException {
        Producer<byte[], byte[]> producer = producers.createProducer();
        int next = nextPartition(producer);
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        for (Parcel parcel : parcels) {
            Integer partition = parcel.topic().equals(Topics.ORDERS) ? next : 0;
            for (OrderInput input : parcel.inputs()) {
                Future<RecordMetadata> result = producer.send(new ProducerRecord<>(
                        parcel.topic(), partition, input.key().getBytes(UTF_8), EventCodec.encode(input)));
                // A send that is done already has most likely failed, after blocking; so would each further one.
                if (result.isDone()) {
                    result.get();
                }
                sent.add(result);
            }
        }
        producer.flush();
        for (Future<RecordMetadata> result : sent) {
            result.get();
        }
    }

    private int nextPartition(Producer<byte[], byte[]> producer) {
        List<PartitionInfo> partitions = producer.partitionsFor(Topics.ORDERS);
        for (int tried = 0; tried < partitions.size(); tried++) {
            turn = (turn + 1) % partitions.size();
            if (partitions.get(turn).leader() != null) {
                break;
            }
        }
        return partitions.get(turn).partition();
    }

    @Override
    public void close() {
        batcher.close();
    }
}
