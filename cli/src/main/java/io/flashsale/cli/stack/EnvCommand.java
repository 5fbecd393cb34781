package io.flashsale.cli.stack;

import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import io.flashsale.events.KafkaClientFile;
import java.io.PrintWriter;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "env", description = "Print the settings, secrets included, as NAME=value lines.")
public final class EnvCommand implements Runnable {
    private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        Settings settings = Settings.load();
        settings.require(Setting.ADMIN_URL);
        PrintWriter out = spec.commandLine().getOut();
        out.println(line("FLASHSALE_HOME", settings.home().root().toString()));
        for (Setting setting : Setting.values()) {
            settings.find(setting).ifPresent(value -> out.println(line(setting.variable(), value)));
        }
        settings.kafkaConfig().ifPresent(file -> out.println(line(KafkaClientFile.SETTING, file.toString())));
    }

    /** Generated values are plain. A user's own is quoted where a shell would otherwise split or run it. */
    static String line(String name, String value) {
        return name + "=" + (PLAIN.matcher(value).matches() ? value : "'" + value.replace("'", "'\\''") + "'");
    }
}
