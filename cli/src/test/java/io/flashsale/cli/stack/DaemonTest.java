package io.flashsale.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.flashsale.cli.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DaemonTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();
    private Daemon daemon;

    @BeforeEach
    void createHome() {
        var home = new Home(folder.resolve("a home"));
        home.create();
        daemon = new Daemon(home, "ingress");
    }

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    void aFrozenProcessIsAskedToStopAndNotKilled() throws Exception {
        Process process = daemon.start(idler(daemon));
        started.add(process);
        assertThat(Probes.await(PATIENCE, daemon::isRunning)).isTrue();
        Executables.output("sh", "-c", "kill -STOP " + process.pid());

        daemon.thaw();
        Daemon.stop(List.of(daemon));

        assertThat(process.waitFor()).as("the exit code after SIGTERM").isEqualTo(128 + 15);
        assertThat(daemon.home().run("ingress.pid")).doesNotExist();
    }

    @Test
    void aStrangerWithTheSamePidIsLeftAlone() throws Exception {
        Process stranger = idler(new Daemon(daemon.home(), "ingress-2")).start();
        started.add(stranger);
        Files.writeString(daemon.home().run("ingress.pid"), stranger.pid() + "\n");

        assertThat(daemon.isRunning()).isFalse();
        Daemon.stop(List.of(daemon));

        assertThat(stranger.isAlive()).isTrue();
    }

    @Test
    void aZombieIsNotRunning() throws Exception {
        // The shell turns into a sleep, which never reaps the child that it inherits.
        var command = new ArrayList<>(List.of("sh", "-c", "\"$@\" & echo $! >\"$0\"; exec sleep 120"));
        command.add(daemon.home().run("ingress.pid").toString());
        command.addAll(idler(daemon).command());
        started.add(new ProcessBuilder(command).start());
        assertThat(Probes.await(PATIENCE, daemon::isRunning)).isTrue();

        daemon.process().orElseThrow().destroyForcibly();

        assertThat(Probes.await(PATIENCE, () -> !daemon.isRunning())).isTrue();
    }

    @Test
    void aHomeReachedThroughALinkFindsItsProcess() throws Exception {
        started.add(daemon.start(idler(daemon)));
        Path link =
                Files.createSymbolicLink(folder.resolve("link"), daemon.home().root());

        assertThat(Probes.await(PATIENCE, new Daemon(new Home(link), "ingress")::isRunning))
                .isTrue();
    }

    @Test
    void aFailedStepQuotesItsOwnComplaintAndNamesTheLog() throws IOException {
        Files.writeString(daemon.log().file(), "ERROR of an earlier start\n");

        assertThatThrownBy(() -> daemon.log().run("Trying", new ProcessBuilder("false")))
                .hasMessage("Trying failed. See " + daemon.log().file() + ".");
        assertThatThrownBy(() -> daemon.log().run("Trying", new ProcessBuilder("sh", "-c", "echo ERROR full; exit 1")))
                .hasMessageStartingWith("Trying failed (ERROR full).");
    }

    private static ProcessBuilder idler(Daemon daemon) {
        return new ProcessBuilder(
                "sh",
                "-c",
                "for i in $(seq 120); do sleep 1; done",
                daemon.folder().toString());
    }
}
