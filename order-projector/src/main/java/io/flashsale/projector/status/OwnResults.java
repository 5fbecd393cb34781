package io.flashsale.projector.status;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.flashsale.events.Event;
import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.stereotype.Component;

/**
 * The results that this process has sent and not yet read back. When the topic returns the very same bytes, they need no
 * decoding. Safe for any thread.
 */
@Component
public final class OwnResults {
    /** What another projector reads is never asked for here, and goes when this many have gathered. */
    private static final int MOST = 10_000;

    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared with each other.
    private record Sent(byte[] value, OrderResult result) {}

    private final Map<String, Sent> byOrder = new ConcurrentHashMap<>();

    public byte[] encode(Event event) {
        byte[] value = EventCodec.encode(event);
        if (event instanceof OrderResult result) {
            if (byOrder.size() >= MOST) {
                byOrder.clear();
            }
            byOrder.put(result.id(), new Sent(value, result));
        }
        return value;
    }

    /** The results among these records, in no particular order. */
    public List<OrderResult> decode(List<ConsumerRecord<byte[], byte[]>> records) {
        List<OrderResult> results = new ArrayList<>(records.size());
        List<ConsumerRecord<byte[], byte[]>> others = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Sent sent = record.key() == null ? null : byOrder.remove(new String(record.key(), ISO_8859_1));
            if (sent != null && Arrays.equals(sent.value, record.value())) {
                results.add(sent.result);
            } else {
                others.add(record);
            }
        }
        results.addAll(EventCodec.decodeReadable(others, ConsumerRecord::value, OrderResult.class));
        return results;
    }
}
