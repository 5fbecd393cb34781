package io.flashsale.cli;

import io.flashsale.events.KafkaClientFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a command that talks to Kafka itself connects: FLASHSALE_KAFKA, and the user's file for TLS and SASL. */
public final class KafkaAccess {
    private static final String SERVERS = "bootstrap.servers";

    @Option(
            names = "--command-config",
            paramLabel = "FILE",
            description = "Kafka client properties, for TLS and SASL. Default: FLASHSALE_KAFKA_CONFIG.")
    @Nullable
    Path file;

    /** Settings for any Kafka client. */
    public Map<String, Object> clientSettings(Settings settings) {
        Map<String, Object> client = new HashMap<>(Map.of("enable.metrics.push", "false"));
        Optional.ofNullable(file).or(settings::kafkaConfig).ifPresent(source -> client.putAll(read(source)));
        // A file made for another consumer must not make this one a member of its group.
        client.keySet().removeIf(name -> name.startsWith("group."));
        if (!client.containsKey(SERVERS)
                || settings.variable(Setting.KAFKA.variable()).isPresent()) {
            client.put(SERVERS, settings.require(Setting.KAFKA));
        }
        return client;
    }

    public static String servers(Map<String, Object> clientSettings) {
        return String.valueOf(clientSettings.get(SERVERS));
    }

    private static Map<String, String> read(Path file) {
        try {
            return KafkaClientFile.read(file);
        } catch (IOException | IllegalArgumentException e) {
            throw new Failure(
                    "Cannot read " + file + " (" + e + ")", "Give a file of Kafka client properties, in UTF-8", e);
        }
    }
}
