package io.flashsale.events;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KafkaClientFileTest {
    @TempDir
    Path folder;

    @Test
    void aServiceTakesOnlyHowToGetInFromAFileMadeForAnotherProgram() throws IOException {
        Path file = Files.writeString(
                folder.resolve("client.properties"),
                "\uFEFFsecurity.protocol=SSL\r\nacks=0\r\ngroup.id=theirs\r\nssl.key.password = grün\r\n");

        assertThat(KafkaClientFile.forService(file.toString()))
                .isEqualTo(Map.of(
                        "spring.kafka.properties[security.protocol]", "SSL",
                        "spring.kafka.properties[ssl.key.password]", "grün"));
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatThrownBy(
                        () -> KafkaClientFile.forService(folder.resolve("lost").toString()))
                .hasMessageContainingAll("FLASHSALE_KAFKA_CONFIG", "lost");
    }
}
