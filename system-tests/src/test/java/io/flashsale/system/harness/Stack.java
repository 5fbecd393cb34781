package io.flashsale.system.harness;

import static java.util.stream.Collectors.toMap;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.FileSystemUtils;
import redis.clients.jedis.Jedis;

/**
 * A real local stack in a temporary home, run through {@code ./flashsale} as a user would. It is taken down when closed
 * or when the JVM exits, and leaves its logs in {@code target/stacks/}.
 */
public final class Stack implements AutoCloseable {
    private static Stack shared;

    private final PortBlock ports = PortBlock.claimFree();
    // The space keeps the stack honest about quoting.
    private final Path home = Unchecked.get(() -> Files.createTempDirectory("flashsale test"));
    private final Set<Part> frozen = ConcurrentHashMap.newKeySet();
    private final List<String> upCommand = new ArrayList<>(List.of("up", "--no-demo"));
    private final Cli cli;
    private volatile Map<String, String> settings = Map.of();
    private volatile boolean whole;
    private boolean closed;

    private Stack(Path launcher, Map<String, String> extraSettings, String... upOptions) {
        Map<String, String> environment = new HashMap<>(extraSettings);
        // Tests restart the services often and time nothing; without the optimising compiler a start costs far less.
        environment.putIfAbsent("FLASHSALE_JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        environment.putIfAbsent("FLASHSALE_PRACTICE", "0s");
        environment.put("FLASHSALE_HOME", home.toString());
        environment.put("FLASHSALE_PORT", Integer.toString(ports.first()));
        cli = new Cli(launcher, environment);
        upCommand.addAll(List.of(upOptions));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    /** The stack that tests share, each with sales of its own. Whatever a failed test left broken is brought back. */
    public static synchronized Stack shared() {
        Stack stack = sharedAsItIs();
        if (!stack.whole) {
            stack.up();
        }
        return stack;
    }

    /** The shared stack, with an ingress that has these settings. The caller kills that ingress when it is done. */
    public static synchronized Stack sharedWithIngress(Map<String, String> ingressSettings) {
        Stack stack = sharedAsItIs();
        if (stack.runs(Part.INGRESS)) {
            stack.kill(Part.INGRESS);
        }
        stack.up(stack.cli.with(ingressSettings));
        return stack;
    }

    private static Stack sharedAsItIs() {
        if (shared == null) {
            shared = new Stack(Cli.OF_CHECKOUT, Map.of());
        }
        return shared;
    }

    /** A stack for one test or class, tagged {@code own-stack}, which closes it. It is slow: prefer {@link #shared()}. */
    public static Stack startPrivate(Map<String, String> extraSettings, String... upOptions) {
        return startInstalled(Cli.OF_CHECKOUT, extraSettings, upOptions);
    }

    /** A private stack whose projector waits only 5 s for an ordinary answer from MySQL. */
    public static Stack startImpatientWithMysql() {
        return startPrivate(Map.of(
                "FLASHSALE_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Dspring.datasource.hikari.data-source-properties.socketTimeout=5000"));
    }

    /** A private stack that another launcher runs, such as that of a release. */
    public static Stack startInstalled(Path launcher, Map<String, String> extraSettings, String... upOptions) {
        Stack stack = new Stack(launcher, extraSettings, upOptions);
        try {
            stack.up();
            return stack;
        } catch (RuntimeException | AssertionError e) {
            stack.close();
            throw e;
        }
    }

    /** Thaws what is frozen, and starts what is not running. */
    public void up() {
        up(cli);
    }

    private synchronized void up(Cli starter) {
        if (closed) {
            throw new IllegalStateException("The stack is closed");
        }
        frozen.forEach(this::thaw);
        starter.run(upCommand.toArray(String[]::new)).succeeded();
        if (settings.isEmpty()) {
            settings = printedSettings();
        }
        whole = true;
    }

    private Map<String, String> printedSettings() {
        return cli.run("env")
                .succeeded()
                .out()
                .lines()
                .map(line -> line.split("=", 2))
                .collect(toMap(pair -> pair[0], pair -> pair[1].replaceAll("^'(.*)'$", "$1")));
    }

    public synchronized void down() {
        whole = false;
        frozen.forEach(this::thaw);
        cli.run("down").succeeded();
    }

    /** {@code kill -9}; returns once the processes are gone. */
    public void kill(Part... parts) {
        end("KILL", parts);
    }

    /** Asks the processes to stop, as an orchestrator would; returns once they have. */
    public void terminate(Part... parts) {
        end("TERM", parts);
    }

    private void end(String signal, Part... parts) {
        whole = false;
        List<String> pids = new ArrayList<>();
        for (Part part : parts) {
            pids.add(signal(signal, part));
            frozen.remove(part);
        }
        Patience.await("the end of " + List.of(parts)).until(() -> pids.stream().noneMatch(Stack::isRunning));
    }

    /** Asks the process to stop, as a deployment would; returns once it is gone. */
    public void stop(Part part) {
        whole = false;
        String pid = signal("TERM", part);
        Patience.await("the end of " + part).until(() -> !isRunning(pid));
    }

    public void freeze(Part part) {
        whole = false;
        frozen.add(part);
        signal("STOP", part);
    }

    public void thaw(Part part) {
        signal("CONT", part);
        frozen.remove(part);
    }

    public long pid(Part part) {
        return Long.parseLong(
                Unchecked.get(() -> Files.readString(pidFile(part))).strip());
    }

    private boolean runs(Part part) {
        return Files.exists(pidFile(part)) && isRunning(Long.toString(pid(part)));
    }

    private Path pidFile(Part part) {
        return home.resolve("run").resolve(part.name() + ".pid");
    }

    public Outcome run(String... arguments) {
        return cli.run(arguments);
    }

    public Cli cli() {
        return cli;
    }

    public Path home() {
        return home;
    }

    /** The first of the stack's 20 ports. */
    public int port() {
        return ports.first();
    }

    /** A line of {@code flashsale env}. */
    public String setting(String name) {
        return Objects.requireNonNull(settings.get(name), () -> "flashsale env does not print " + name);
    }

    public Shop shop() {
        return new Shop(new Http(setting("FLASHSALE_SHOP_URL")), tokens());
    }

    public BackOffice backOffice() {
        return new BackOffice(new Http(setting("FLASHSALE_ADMIN_URL")), setting("FLASHSALE_ADMIN_TOKEN"));
    }

    public Tokens tokens() {
        return new Tokens(setting("FLASHSALE_JWT_SECRET"));
    }

    public PaymentProvider paymentProvider() {
        return new PaymentProvider(shop().http(), setting("FLASHSALE_PAYMENT_SECRET"));
    }

    public Database mysql() {
        String url = setting("FLASHSALE_MYSQL_URL");
        // A TLS handshake costs far more than the query that follows it.
        return new Database(url.contains("?") ? url : url + "?sslMode=DISABLED&allowPublicKeyRetrieval=true");
    }

    public Log kafka() {
        return new Log(setting("FLASHSALE_KAFKA"), Optional.ofNullable(settings.get("FLASHSALE_KAFKA_CONFIG")));
    }

    /** A new connection, which the caller closes. */
    public Jedis redis() {
        return new Jedis(URI.create(setting("FLASHSALE_REDIS_URL")));
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (ports) {
            down();
        } finally {
            keepLogs();
        }
        FileSystemUtils.deleteRecursively(home.toFile());
    }

    private void keepLogs() {
        Path logs = home.resolve("logs");
        Path kept = Checkout.target("system-tests")
                .resolve("stacks")
                .resolve(home.getFileName().toString().replace(' ', '-'));
        if (Files.isDirectory(logs)) {
            Unchecked.get(() -> {
                FileSystemUtils.copyRecursively(logs, kept);
                return kept;
            });
        }
    }

    private String signal(String signal, Part part) {
        String pid = Long.toString(pid(part));
        Outcome.of(new ProcessBuilder("kill", "-" + signal, pid)).succeeded();
        return pid;
    }

    /** {@link ProcessHandle} counts a zombie as alive, and a container's first process may never reap it. */
    private static boolean isRunning(String pid) {
        String state = Outcome.of(new ProcessBuilder("ps", "-o", "stat=", "-p", pid))
                .out()
                .strip();
        return !state.isEmpty() && (!state.startsWith("Z") || state.contains("l"));
    }
}
