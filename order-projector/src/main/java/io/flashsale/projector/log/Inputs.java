package io.flashsale.projector.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderInput;
import io.flashsale.events.Topics;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Future;
import org.springframework.kafka.KafkaException;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.stereotype.Component;

/** Asks for changes to orders. Even the projector's own go through the log, so that each is decided the same way. */
@Component
public final class Inputs {
    private final KafkaTemplate<byte[], byte[]> kafka;

    Inputs(KafkaTemplate<byte[], byte[]> kafka) {
        this.kafka = kafka;
    }

    /** Returns once Kafka has them all, or throws {@link LogUnavailable}. */
    public void publish(Collection<? extends OrderInput> inputs) {
        try {
            List<Future<?>> sent = inputs.stream()
                    .<Future<?>>map(
                            input -> kafka.send(Topics.ORDERS, input.key().getBytes(UTF_8), EventCodec.encode(input)))
                    .toList();
            sent.forEach(Brokers::await);
        } catch (KafkaException e) {
            throw new LogUnavailable(e);
        }
    }
}
