package io.flashsale.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Cli;
import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalStackTest {
    private static final List<Part> PARTS = List.of(Part.KAFKA, Part.REDIS, Part.MYSQL, Part.PROJECTOR, Part.INGRESS);

    private final Stack stack = Stack.shared();

    @Test
    void aSecondUpNeedsOnlyTheHomeAndRestartsNothing() {
        List<Long> pids = PARTS.stream().map(stack::pid).toList();
        var homeOnly = new Cli(Map.of("FLASHSALE_HOME", stack.home().toString()));

        assertThat(homeOnly.run("up").succeeded().out()).contains(stack.setting("FLASHSALE_SHOP_URL"));

        assertThat(PARTS.stream().map(stack::pid)).isEqualTo(pids);
        assertThat(homeOnly.run("status").succeeded().out())
                .contains(pids.stream().map(String::valueOf).toList());
    }

    @Test
    void statusNamesAKilledProcessAndUpBringsBackThatOneAlone() {
        long projector = stack.pid(Part.PROJECTOR);
        stack.kill(Part.INGRESS);

        assertFailure(stack.run("status"), "Not ready: ingress.");
        stack.up();

        stack.run("status").succeeded();
        assertThat(stack.pid(Part.PROJECTOR)).isEqualTo(projector);
    }

    @Test
    void aTakenPortIsNamedAndNothingStarts(@TempDir Path home) {
        var second = new Cli(Map.of("FLASHSALE_HOME", home.toString(), "FLASHSALE_PORT", "" + stack.port()));

        assertFailure(second.run("up"), "Port " + (stack.port() + 15), "FLASHSALE_PORT");

        assertThat(home.resolve("logs")).isEmptyDirectory();
    }

    @Test
    void anExternalServerThatIsDownIsNamedWithoutItsPassword(@TempDir Path home) {
        String unused = "127.0.0.1:" + (stack.port() + 19);
        var second = new Cli(Map.of(
                "FLASHSALE_HOME", home.toString(),
                "FLASHSALE_PORT", "" + stack.port(),
                "FLASHSALE_REDIS_URL", "redis://:hush@" + unused));

        Outcome up = second.run("up");

        assertFailure(up, unused, "FLASHSALE_REDIS_URL");
        assertThat(up.err()).doesNotContain("hush");
    }

    @Test
    void secretsAreInNoLogOrCommandLineAndOnlyInFilesOfTheirOwner() throws IOException {
        List<String> secrets = Stream.of("ADMIN_TOKEN", "JWT_SECRET", "SIGNING_SECRET", "REDIS_URL", "MYSQL_URL")
                .map(name -> stack.setting("FLASHSALE_" + name).replaceFirst(".*:(.*)@.*", "$1"))
                .toList();

        for (Part part : PARTS) {
            ProcessHandle process = ProcessHandle.of(stack.pid(part)).orElseThrow();
            assertThat(process.info().commandLine().orElseThrow()).doesNotContain(secrets);
            assertThat(stack.run("logs", part.name(), "--no-follow", "--lines", "100000")
                            .succeeded()
                            .out())
                    .isNotBlank()
                    .doesNotContain(secrets);
        }
        for (String file : List.of("settings.properties", "config/redis.conf", "config/mysql-accounts.sql")) {
            assertThat(Files.getPosixFilePermissions(stack.home().resolve(file)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    private static void assertFailure(Outcome outcome, String... words) {
        assertThat(outcome.exitCode()).isEqualTo(1);
        assertThat(outcome.err()).hasLineCount(1).contains(words);
    }
}
