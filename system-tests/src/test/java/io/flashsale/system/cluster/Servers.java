package io.flashsale.system.cluster;

import io.flashsale.system.harness.Checkout;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.PortBlock;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Unchecked;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.FileSystemUtils;

/** Server processes that a test runs itself, on twenty loopback ports. Their logs stay in {@code target/servers/}. */
final class Servers implements AutoCloseable {
    static final String HOST = "127.0.0.1";

    private final PortBlock ports = PortBlock.claimFree();
    private final Path folder = Unchecked.get(() -> Files.createTempDirectory("flashsale-servers"));
    private final Path logs = Checkout.target("system-tests").resolve("servers").resolve(folder.getFileName());
    private final Map<Integer, Process> byPort = new ConcurrentHashMap<>();

    Servers() {
        Unchecked.get(() -> Files.createDirectories(logs));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** How the shared stack runs this server, which {@code up} has installed if need be. */
    static ProcessHandle.Info installed(Part server) {
        return ProcessHandle.of(Stack.shared().pid(server)).orElseThrow().info();
    }

    int port(int offset) {
        return ports.first() + offset;
    }

    static String address(int port) {
        return HOST + ":" + port;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) {
        return Unchecked.get(() -> Files.writeString(file(name), text));
    }

    void start(int port, List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(logs.resolve(port + ".log").toFile()));
        byPort.put(port, Unchecked.get(builder::start));
    }

    /** {@code kill -9}; returns once the process is gone. */
    void kill(int port) {
        byPort.remove(port).destroyForcibly().onExit().join();
    }

    boolean runs(int port) {
        return byPort.containsKey(port);
    }

    @Override
    public synchronized void close() {
        List.copyOf(byPort.keySet()).forEach(this::kill);
        ports.close();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
