package io.flashsale.system.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComposeTest {
    @TempDir
    Path folder;

    @Test
    void nothingStartsWithoutSecrets() throws IOException {
        Outcome outcome = Compose.read(Files.createFile(folder.resolve("empty.env")));

        assertThat(outcome.exitCode()).isNotZero();
        assertThat(outcome.err()).contains("scripts/compose-secrets");
    }

    @Test
    void everyContainerIsPinnedCheckedUnprivilegedAndPrivateButTheGateway() {
        Compose compose = Compose.withNewSecrets(folder);

        assertThat(compose.services().propertyNames()).contains("gateway", "projector", "prometheus", "grafana");
        compose.services().forEachEntry((name, service) -> {
            assertThat(service.path("user").asString("")).as(name).isNotIn("", "0", "root");
            if (!service.has("build")) {
                assertThat(service.required("image").asString()).matches(".+:v?\\d+\\.\\d+\\.\\d+");
                assertThat(service.has("healthcheck")).as(name).isTrue();
            }
            service.path("ports")
                    .forEach(port -> assertThat(port.path("host_ip").asString(""))
                            .as(name)
                            .isEqualTo(name.equals("gateway") ? "" : "127.0.0.1"));
            service.path("volumes").forEach(volume -> {
                String source = volume.required("source").asString();
                if (source.contains("/docs/")) {
                    assertThat(Path.of(source)).isRegularFile();
                }
            });
        });
    }
}
