package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Kills one of the local stack's own servers and starts it again, for the benchmark. */
public final class Crash {
    public static final List<String> SERVERS = List.of(RedisServer.NAME, KafkaBroker.NAME, MysqlServer.NAME);

    private static final Duration DEATH_PATIENCE = Duration.ofSeconds(30);

    private final LocalStack stack;
    private final Part server;

    public Crash(Settings settings, String name) {
        stack = new LocalStack(settings);
        server = stack.parts(Plan.stored(settings.home())).stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "This stack's " + name + " is not its own to kill", "Use a home that starts all its servers"));
    }

    public void kill() throws InterruptedException {
        Daemon daemon = stack.daemon(server.name());
        daemon.process().ifPresent(ProcessHandle::destroyForcibly);
        Probes.await(DEATH_PATIENCE, () -> !daemon.isRunning());
    }

    /** Returns as soon as the server answers. */
    public void restart() throws IOException, InterruptedException {
        try (var progress = new Progress()) {
            stack.exclusively(() -> new Startup(stack, List.of(server)).run(progress));
        }
    }
}
