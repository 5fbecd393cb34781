package io.flashsale.system.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Cli;
import io.flashsale.system.harness.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LauncherTest {
    @Test
    void anOlderJavaIsRefusedWithTheVersionToInstall(@TempDir Path jdk) throws IOException {
        Path java = Files.createDirectory(jdk.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        Files.writeString(jdk.resolve("release"), "JAVA_VERSION=\"21.0.4\"\n");

        Outcome outcome = new Cli(Map.of("JAVA_HOME", jdk.toString())).run("--help");

        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).contains("too old", "Java 25");
    }
}
