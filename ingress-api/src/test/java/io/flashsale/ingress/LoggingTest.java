package io.flashsale.ingress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.joran.spi.JoranException;
import io.flashsale.events.OrderTrail;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The log configuration that both services share. */
class LoggingTest {
    @Test
    void textInAMessageOrAnExceptionCannotPassForAnEntry() throws JoranException {
        String forged = "x\n2027-01-01T00:00:00.000Z ERROR [main] Ledger: forged\r\u001b[2K\u2028\u0085";

        String output =
                outputOf(Map.of(), logs -> logs.getLogger("any").warn(forged, new IllegalStateException(forged)));

        assertThat(output.lines().filter(line -> !line.startsWith(" ")))
                .singleElement()
                .asString()
                .contains("WARN");
        assertThat(output)
                .contains("IllegalStateException: x\n  2027")
                .doesNotContain("\r", "\u001b", "\u2028", "\u0085");
    }

    @Test
    void theTrailGoesToStandardOutputUnlessItHasAFile(@TempDir Path folder) throws JoranException {
        Path file = folder.resolve("trail.log");
        Consumer<LoggerContext> step = logs -> logs.getLogger("flashsale.trail").info("paid: o1");

        assertThat(outputOf(Map.of(), step)).endsWith("Z TRAIL paid: o1\n");
        assertThat(outputOf(Map.of("FLASHSALE_TRAIL_FILE", file.toString()), step))
                .isEmpty();
        assertThat(file).content().endsWith("Z paid: o1\n");
    }

    private static String outputOf(Map<String, String> settings, Consumer<LoggerContext> use) throws JoranException {
        var logs = new LoggerContext();
        logs.setMDCAdapter(new LogbackMDCAdapter());
        settings.forEach(logs::putProperty);
        var configurator = new JoranConfigurator();
        configurator.setContext(logs);
        configurator.doConfigure(OrderTrail.class.getResource("logging.xml"));
        logs.start();
        PrintStream real = System.out;
        var output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            use.accept(logs);
        } finally {
            logs.stop();
            System.setOut(real);
        }
        return output.toString(UTF_8);
    }
}
