package io.flashsale.system.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** How a command ended. */
public record Outcome(List<String> command, int exitCode, String out, String err) {
    private static final int LIMIT_MINUTES = 10;

    /** Output goes to files: a pipe would stay open for as long as any server that the command leaves running. */
    public static Outcome of(ProcessBuilder command) {
        return Unchecked.get(() -> {
            Path out = Files.createTempFile("flashsale-test", ".out");
            Path err = Files.createTempFile("flashsale-test", ".err");
            Process process = command.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            try {
                process.getOutputStream().close();
                assertThat(process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES))
                        .as("%s ends", command.command())
                        .isTrue();
                return new Outcome(
                        command.command(), process.exitValue(), Files.readString(out), Files.readString(err));
            } finally {
                process.destroy();
                Files.delete(out);
                Files.delete(err);
            }
        });
    }

    public Outcome succeeded() {
        assertThat(exitCode)
                .as("exit code of %s, which printed%n%s%s", command, out, err)
                .isZero();
        return this;
    }
}
