package io.flashsale.system.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.system.harness.Outcome;
import io.flashsale.system.harness.Part;
import io.flashsale.system.harness.Stack;
import io.flashsale.system.harness.Unchecked;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A {@code mysqldump} of a running stack, which is loaded back while the stack goes on running. */
final class Backup {
    private final Stack stack;
    private final File dump;

    Backup(Stack stack, String... options) {
        this.stack = stack;
        dump = stack.home().resolve("backup.sql").toFile();
        List<String> all = new ArrayList<>(List.of("--single-transaction", "--result-file=" + dump));
        all.addAll(List.of(options));
        Outcome.of(client("mysqldump", all)).succeeded();
    }

    /** Loads it as slowly as a large one would: for two seconds some tables are old, and the orders are not yet. */
    void restore() {
        String orders = "DROP TABLE IF EXISTS `orders`;";
        String sql = Unchecked.get(() -> Files.readString(dump.toPath(), ISO_8859_1));
        assertThat(sql.contains(orders)).as("the dump has the orders").isTrue();
        Unchecked.get(() -> Files.writeString(dump.toPath(), sql.replace(orders, "DO SLEEP(2);" + orders), ISO_8859_1));
        Outcome.of(client("mysql", List.of()).redirectInput(dump)).succeeded();
    }

    /** MySQL's clients are installed beside its server. */
    private ProcessBuilder client(String program, List<String> options) {
        URI url = URI.create(stack.setting("FLASHSALE_MYSQL_URL").substring("jdbc:".length()));
        String[] account = url.getUserInfo().split(":", 2);
        String mysqld = ProcessHandle.of(stack.pid(Part.MYSQL))
                .flatMap(server -> server.info().command())
                .orElseThrow();
        List<String> words = new ArrayList<>(List.of(
                Path.of(mysqld).resolveSibling(program).toString(),
                "--no-defaults",
                "--host=" + url.getHost(),
                "--port=" + url.getPort(),
                "--user=" + account[0]));
        words.addAll(options);
        words.add(url.getPath().substring(1));
        ProcessBuilder command = new ProcessBuilder(words);
        command.environment().put("MYSQL_PWD", account[1]);
        return command;
    }
}
