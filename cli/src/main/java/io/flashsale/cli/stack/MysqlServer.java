package io.flashsale.cli.stack;

import com.sun.management.OperatingSystemMXBean;
import io.flashsale.cli.Home;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

record MysqlServer(Plan plan, Path cache) implements Part {
    static final String NAME = "mysql";

    private static final List<String> OPTIONS = List.of(
            "--bind-address=" + Ports.HOST,
            // No Unix socket: its path is limited to about 100 bytes, and its lock file outlives a crash.
            "--socket=",
            "--mysqlx=OFF",
            "--skip-name-resolve",
            "--secure-file-priv=NULL",
            // conda-forge builds MySQL with the three-byte character set as its default.
            "--character-set-server=utf8mb4",
            "--collation-server=utf8mb4_0900_ai_ci",
            "--skip-log-bin",
            "--performance-schema=OFF",
            "--innodb-flush-log-at-trx-commit=1",
            // These threads spin, which pays only with many writers and cores to spare.
            "--innodb-log-writer-threads=OFF",
            "--innodb-redo-log-capacity=1G");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Integer> ports() {
        return List.of(plan.ports().mysql());
    }

    @Override
    public ProcessBuilder prepare(Daemon daemon) throws IOException, InterruptedException {
        Path program = ServerPackage.MYSQL.locate(cache);
        if (!Files.exists(daemon.folder())) {
            initialise(program, daemon);
        }
        // MySQL runs this before it takes connections, so root is never open without a password.
        Path accounts = daemon.home().config("mysql-accounts.sql");
        Home.writePrivately(accounts, Templates.fill("mysql-accounts.sql", Ports.HOST, plan.mysqlPassword()));
        List<String> command = mysqld(program, daemon.folder());
        command.addAll(List.of("--port=" + plan.ports().mysql(), "--init-file=" + accounts));
        command.add("--innodb-buffer-pool-size=" + bufferPoolMegabytes() + "M");
        command.addAll(OPTIONS);
        return Executables.withoutSettings(command);
    }

    /**
     * A sale's orders land all over its part of two indexes, so once that outgrows the pool, each reads a page from disk.
     * The memory is taken only as the tables grow.
     */
    private static long bufferPoolMegabytes() {
        long machine =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() >> 20;
        return Math.clamp(machine / 6, 512, 8192);
    }

    @Override
    public boolean givesWay() {
        return true;
    }

    /** MySQL greets first. */
    @Override
    public boolean isReady() {
        return Probes.answers(plan.ports().mysql(), "", 1);
    }

    /** Works in a draft, so that an interrupted first start leaves no half-made database. */
    private static void initialise(Path program, Daemon daemon) throws IOException, InterruptedException {
        Path draft = daemon.home().data("mysql-draft");
        Folders.delete(draft);
        List<String> command = mysqld(program, draft);
        command.add("--initialize-insecure");
        daemon.log().run("Initialising MySQL", Executables.withoutSettings(command));
        Files.move(draft, daemon.folder());
    }

    private static List<String> mysqld(Path program, Path data) {
        var command = new ArrayList<>(List.of(program.toString(), "--no-defaults", "--datadir=" + data));
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--user=root");
        }
        return command;
    }
}
