package io.flashsale.projector.image;

import io.flashsale.events.EventCodec;
import io.flashsale.events.ImageUploaded;
import io.flashsale.events.Topics;
import io.flashsale.projector.changelog.ChangeLog;
import io.flashsale.projector.log.LogUnavailable;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.kafka.KafkaException;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.core.ProducerFactory;
import org.springframework.stereotype.Component;

/** Keeps every upload in Kafka as well as in MySQL, so that a MySQL rebuilt from the topics has its pictures. */
@Component
final class ImageUploads implements AutoCloseable {
    private final ImageRows rows;
    private final ChangeLog changeLog;
    private final KafkaTemplate<String, byte[]> kafka;

    ImageUploads(ImageRows rows, ChangeLog changeLog, ProducerFactory<String, byte[]> standard) {
        this.rows = rows;
        this.changeLog = changeLog;
        kafka = new KafkaTemplate<>(
                standard,
                Map.of(
                        ProducerConfig.CLIENT_ID_CONFIG,
                        "flashsale-images",
                        ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG,
                        StringSerializer.class,
                        ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
                        Topics.MAX_SALE_BYTES));
    }

    /** Kafka comes first, so a picture that a sale can name is always in the topic. */
    void add(ImageUploaded image) {
        if (rows.sizes(Set.of(image.name())).isEmpty()) {
            try {
                kafka.send(Topics.IMAGES, image.key(), EventCodec.encode(image)).join();
            } catch (KafkaException | CompletionException e) {
                throw new LogUnavailable(e);
            }
            rows.save(image);
            changeLog.record(
                    "image.uploaded", null, image.name(), null, Map.of("path", ImageUploaded.FOLDER + image.name()));
        }
    }

    @Override
    public void close() {
        kafka.destroy();
    }
}
