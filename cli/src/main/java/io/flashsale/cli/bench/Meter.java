package io.flashsale.cli.bench;

import io.flashsale.cli.Home;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The CPU time that some processes have used since it was made, and the memory that the two services hold. */
final class Meter {
    private record Watched(ProcessHandle process, Duration cpuAtStart) {}

    private final Map<String, Watched> watched = new TreeMap<>();

    /** Watches the processes of the stack in this home, if there is one. */
    static Meter start(Optional<Home> home) throws IOException {
        Meter meter = new Meter();
        if (home.isPresent()) {
            try (DirectoryStream<Path> pidFiles =
                    Files.newDirectoryStream(home.get().run(""), "*.pid")) {
                for (Path file : pidFiles) {
                    String name = file.getFileName().toString().replace(".pid", "");
                    ProcessHandle.of(Long.parseLong(Files.readString(file).strip()))
                            .ifPresent(process -> meter.watch(name, process));
                }
            }
        }
        return meter;
    }

    Meter watch(String name, ProcessHandle process) {
        watched.put(name, new Watched(process, cpuOf(process)));
        return this;
    }

    Map<String, Duration> cpu() {
        Map<String, Duration> used = new TreeMap<>();
        watched.forEach((name, one) -> used.put(name, cpuOf(one.process()).minus(one.cpuAtStart())));
        return used;
    }

    Map<String, Long> residentKibOfServices() throws IOException {
        Map<String, Long> resident = new TreeMap<>();
        for (Map.Entry<String, Watched> entry : watched.entrySet()) {
            ProcessHandle process = entry.getValue().process();
            if (entry.getKey().matches("(ingress|projector).*") && process.isAlive()) {
                Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", Long.toString(process.pid())).start();
                String kib = new String(ps.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
                resident.put(entry.getKey(), Long.parseLong(kib.strip()));
            }
        }
        return resident;
    }

    private static Duration cpuOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
