package io.flashsale.events;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A file of Kafka client properties, such as Kafka's own tools take. */
public final class KafkaClientFile {
    /** The variable that names the file. */
    public static final String SETTING = "FLASHSALE_KAFKA_CONFIG";

    private static final Pattern ACCESS =
            Pattern.compile("(security|ssl|sasl)\\..*|config\\.providers.*|client\\.(dns\\.lookup|rack)");

    private KafkaClientFile() {}

    public static Map<String, String> read(Path file) throws IOException {
        var properties = new Properties();
        properties.load(new StringReader(Files.readString(file).replaceFirst("^\uFEFF", "")));
        Map<String, String> settings = new TreeMap<>();
        properties.stringPropertyNames().forEach(name -> settings.put(name, properties.getProperty(name)));
        return settings;
    }

    /**
     * What the file says about getting in, as Spring Boot's properties for every client. The rest is left out: a file
     * made for another program must not change acknowledgements, groups or time-outs, on which the promises rest.
     */
    public static Map<String, Object> forService(String file) {
        Map<String, Object> access = new TreeMap<>();
        try {
            if (!file.isEmpty()) {
                read(Path.of(file)).forEach((name, value) -> {
                    if (ACCESS.matcher(name).matches()) {
                        access.put("spring.kafka.properties[" + name + "]", value);
                    }
                });
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(SETTING + " must name a readable file in UTF-8: " + e);
        }
        return access;
    }
}
