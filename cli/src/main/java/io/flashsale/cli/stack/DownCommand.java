package io.flashsale.cli.stack;

import io.flashsale.cli.Progress;
import io.flashsale.cli.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "down", description = "Stop the local stack, and keep its data.")
public final class DownCommand implements Callable<Integer> {
    @Override
    public Integer call() throws IOException, InterruptedException {
        var stack = new LocalStack(Settings.load());
        if (Files.exists(stack.settings().home().run("lock"))) {
            try (var progress = new Progress()) {
                stack.exclusively(() -> stack.stop(progress));
            }
        }
        return 0;
    }
}
