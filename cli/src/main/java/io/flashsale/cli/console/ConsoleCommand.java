package io.flashsale.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.flashsale.cli.Setting;
import io.flashsale.cli.Settings;
import java.net.URLEncoder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "console",
        description = "Print a link that opens the console, signed in. Keep it as secret as a token.")
public final class ConsoleCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Option(names = "--analyst", description = "Sign in with the analyst's token, which may only read.")
    boolean analyst;

    @Override
    public void run() {
        Settings settings = Settings.load();
        String token = settings.require(analyst ? Setting.ANALYST_TOKEN : Setting.ADMIN_TOKEN);
        // A browser sends the fragment to no server, so the token reaches no log.
        String link = settings.requireUrl(Setting.ADMIN_URL) + "/#token=" + URLEncoder.encode(token, UTF_8);
        spec.commandLine().getOut().println(link);
    }
}
