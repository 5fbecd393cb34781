package io.flashsale.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class FlashsaleTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void everyCommandHasHelp() {
        assertThat(Flashsale.commandLine().getSubcommands().keySet())
                .contains("up", "down", "status", "logs", "env", "token", "test")
                .allSatisfy(command -> {
                    assertThat(run(command, "--help")).isZero();
                    assertThat(out.toString()).contains("Usage: flashsale " + command);
                });
    }

    @Test
    void aMistakeInUsageIsOneLineThatPointsAtTheHelp() {
        assertThat(run("token", "alice", "--hours", "many\n\033[2Jlines")).isEqualTo(2);

        assertThat(out.toString()).isEmpty();
        assertThat(err.toString())
                .hasLineCount(1)
                .contains("`flashsale token --help`")
                .doesNotContain("\033");
    }

    @Test
    void aFailureIsOneLineOfCauseAndCure() {
        assertThat(run("token", "alice", "--hours", "0")).isEqualTo(1);

        assertThat(err.toString()).isEqualTo("flashsale: --hours is 0. Use 1 or more.\n");
    }

    private int run(String... arguments) {
        return Flashsale.commandLine(arguments)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}
