package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Progress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** Starts the parts that are not running, side by side, and waits until all are ready. */
final class Startup {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** A process that was just killed holds its ports a moment longer than its command line. */
    private static final Duration PORT_PATIENCE = Duration.ofSeconds(2);

    /** Asking a service costs it time, so a start that has already been long is looked at less often. */
    private static final int ELAPSED_PER_REST = 50;

    private static final int LEAST_REST_MS = 150;
    private static final int MOST_REST_MS = 600;

    private final LocalStack stack;
    private final List<Part> parts;
    private final Map<String, Future<Process>> launches = new HashMap<>();

    Startup(LocalStack stack, List<Part> parts) {
        this.stack = stack;
        this.parts = parts;
    }

    void requireFreePorts() throws InterruptedException {
        for (Part part : parts) {
            Daemon daemon = stack.daemon(part.name());
            for (int port : part.ports()) {
                if (!Probes.await(PORT_PATIENCE, () -> daemon.isRunning() || Ports.isFree(port))) {
                    throw new Failure(
                            "Port " + port + ", which " + part.name() + " needs, is taken or not allowed",
                            "Free it, or set FLASHSALE_PORT to the first of 20 free ports");
                }
            }
        }
    }

    void run(Progress progress) throws IOException, InterruptedException {
        // Closing waits, also after a failure: no installation or launch may go on behind the next command's back.
        try (ExecutorService launcher = Executors.newCachedThreadPool()) {
            var waiting = new ArrayList<>(parts);
            long start = System.nanoTime();
            long lastLaunch = start;
            while (!waiting.isEmpty()) {
                for (Part part : List.copyOf(waiting)) {
                    if (isReady(part)) {
                        waiting.remove(part);
                    } else if (isDue(part, waiting)) {
                        launches.put(part.name(), launcher.submit(() -> launch(part)));
                    }
                }
                long now = System.nanoTime();
                if (!launches.values().stream().allMatch(Future::isDone)) {
                    // An installation takes as long as the network needs, and has a limit of its own.
                    lastLaunch = now;
                }
                if (!waiting.isEmpty() && now - lastLaunch > PATIENCE.toNanos()) {
                    String name = waiting.getFirst().name();
                    throw stack.daemon(name).log().failure(name + " is not ready after " + PATIENCE.toSeconds() + " s");
                }
                Duration elapsed = Duration.ofNanos(now - start);
                progress.show("Starting " + waiting.stream().map(Part::name).collect(Collectors.joining(", ")) + " ("
                        + elapsed.toSeconds() + " s)");
                Thread.sleep(Math.clamp(elapsed.toMillis() / ELAPSED_PER_REST, LEAST_REST_MS, MOST_REST_MS));
            }
            // Not sooner, because their start is what takes longest.
            for (Part part : parts) {
                if (part.givesWay()) {
                    stack.daemon(part.name()).lowerPriority();
                }
            }
        }
    }

    private boolean isDue(Part part, List<Part> waiting) {
        return !launches.containsKey(part.name())
                && !stack.daemon(part.name()).isRunning()
                && waiting.stream().noneMatch(other -> part.prerequisite().equals(Optional.of(other.name())));
    }

    private Process launch(Part part) throws IOException, InterruptedException {
        Daemon daemon = stack.daemon(part.name());
        ProcessBuilder command = part.prepare(daemon);
        Probes.await(PORT_PATIENCE, () -> part.ports().stream().allMatch(Ports::isFree));
        return daemon.start(command);
    }

    private boolean isReady(Part part) throws IOException, InterruptedException {
        Daemon daemon = stack.daemon(part.name());
        Future<Process> launch = launches.get(part.name());
        if (launch != null && launch.isDone() && !launched(launch).isAlive()) {
            throw daemon.log().failure(part.name() + " stopped while starting");
        }
        return daemon.isRunning() && part.isReady();
    }

    private static Process launched(Future<Process> launch) throws IOException, InterruptedException {
        try {
            return launch.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Failure failure) {
                throw failure;
            }
            throw new IOException(e.getCause());
        }
    }
}
