package io.flashsale.cli.rebuild;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.cli.Failure;
import io.flashsale.cli.KafkaAccess;
import io.flashsale.cli.Progress;
import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import io.flashsale.cli.stack.Jvm;
import io.flashsale.projector.rebuild.RebuildNews;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

/** Runs the projector's own catch-up, in a process of its own, since that needs the projector's libraries. */
@Command(name = "rebuild", description = "Fill an empty MySQL schema from the topics alone, firing nothing again.")
public final class RebuildCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--schema",
            paramLabel = "NAME",
            description = "The schema to fill, in place of the one in FLASHSALE_MYSQL_URL. It is created if need be.")
    @Nullable
    String schema;

    @Mixin
    KafkaAccess kafka = new KafkaAccess();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (schema != null && !schema.matches("[A-Za-z0-9_]{1,64}")) {
            throw new ParameterException(spec.commandLine(), "--schema must be up to 64 letters, digits or '_'");
        }
        Process rebuild = command(Settings.load()).start();
        Runtime.getRuntime().addShutdownHook(new Thread(rebuild::destroyForcibly));
        RebuildNews outcome = listen(rebuild);
        int exitCode = rebuild.waitFor();
        if (outcome instanceof RebuildNews.Failed failed) {
            throw new Failure(failed.cause(), failed.cure());
        }
        if (!(outcome instanceof RebuildNews.Finished done)) {
            throw new Failure("The rebuild ended with code " + exitCode, "Run the command again to resume");
        }
        spec.commandLine()
                .getOut()
                .printf(
                        Locale.ROOT,
                        "Rebuilt %s in %.1f s. Sales: %,d. Orders: %,d. Payments: %,d.%n",
                        done.schema(),
                        done.millis() / 1e3,
                        done.sales(),
                        done.orders(),
                        done.payments());
        return 0;
    }

    private @Nullable RebuildNews listen(Process rebuild) throws IOException {
        RebuildNews outcome = null;
        try (Progress progress = new Progress();
                BufferedReader lines = rebuild.inputReader(UTF_8)) {
            progress.show("Creating the tables");
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.startsWith("{\"@type\"")) {
                    spec.commandLine().getErr().println(line);
                    continue;
                }
                RebuildNews news = JsonMapper.shared().readValue(line, RebuildNews.class);
                if (news instanceof RebuildNews.Copied copied) {
                    progress.show(String.format(Locale.ROOT, "Copied %,d orders", copied.orders()));
                } else {
                    outcome = news;
                }
            }
        }
        return outcome;
    }

    private ProcessBuilder command(Settings settings) {
        Map<String, Object> client = kafka.clientSettings(settings);
        Map<String, Object> properties = new HashMap<>();
        client.forEach((name, value) -> properties.put("spring.kafka.properties[" + name + "]", value));
        properties.put("flashsale.kafka", KafkaAccess.servers(client));
        properties.put("flashsale.mysql-url", settings.require(Setting.MYSQL_URL));
        if (schema != null) {
            properties.put("spring.datasource.hikari.data-source-properties.dbname", schema);
        }
        if (settings.variable("FLASHSALE_DEBUG").isEmpty()) {
            properties.put("logging.threshold.console", "OFF");
        }
        List<String> words = new ArrayList<>(List.of(Jvm.java()));
        words.addAll(Jvm.classArchive("order-projector", false));
        Collections.addAll(
                words,
                "-XX:+UseParallelGC",
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "-Dstdout.encoding=UTF-8",
                // Not an application.properties that happens to lie in the user's folder.
                "-Dspring.config.location=classpath:/",
                "-cp",
                Jvm.jar("order-projector"),
                "io.flashsale.projector.rebuild.Rebuild");
        var command = new ProcessBuilder(words);
        // By environment, where `ps` shows no password.
        command.environment().put("SPRING_APPLICATION_JSON", JsonMapper.shared().writeValueAsString(properties));
        return command.redirectErrorStream(true);
    }
}
