package io.flashsale.cli.stack;

import io.flashsale.cli.Failure;
import io.flashsale.cli.Settings;
import io.flashsale.cli.ShopperTokens;
import io.flashsale.events.Limits;
import java.time.Duration;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "token", description = "Print a shopper's token.")
public final class TokenCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SHOPPER", description = "The shopper's id in your own system.")
    String shopper;

    @Option(names = "--hours", paramLabel = "N", description = "How long it is valid (default: ${DEFAULT-VALUE}).")
    int hours = 24;

    @Override
    public void run() {
        if (shopper.isEmpty() || shopper.codePointCount(0, shopper.length()) > Limits.SHOPPER_CHARS) {
            throw new Failure("SHOPPER is empty or too long", "Use 1 to " + Limits.SHOPPER_CHARS + " characters");
        }
        if (shopper.contains("\uFFFD")) {
            throw new Failure("SHOPPER has characters that this locale cannot read", "Set LC_ALL to a UTF-8 locale");
        }
        if (hours < 1) {
            throw new Failure("--hours is " + hours, "Use 1 or more");
        }
        Instant expiresAt = Instant.now().plus(Duration.ofHours(hours));
        spec.commandLine().getOut().println(new ShopperTokens(Settings.load()).mint(shopper, expiresAt));
    }
}
