package io.flashsale.cli;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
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
        Path source = file != null
                ? file
                : settings.variable("FLASHSALE_KAFKA_CONFIG").map(Path::of).orElse(null);
        if (source != null) {
            read(source).forEach((name, value) -> client.put(name.toString(), value));
        }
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

    private static Properties read(Path file) {
        try {
            var properties = new Properties();
            properties.load(new StringReader(Files.readString(file).replaceFirst("^\uFEFF", "")));
            return properties;
        } catch (IOException | IllegalArgumentException e) {
            throw new Failure(
                    "Cannot read " + file + " (" + e + ")", "Give a file of Kafka client properties, in UTF-8", e);
        }
    }
}
