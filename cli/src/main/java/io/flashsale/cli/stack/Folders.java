package io.flashsale.cli.stack;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** Changes to folders that another command, or an interrupted one, may be in the middle of. */
final class Folders {
    interface Work {
        void run() throws IOException, InterruptedException;
    }

    private Folders() {}

    /** Waits for the lock, which ends with its holder however that ends. */
    static void whileLocked(Path lockFile, Work work) throws IOException, InterruptedException {
        try (var channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            work.run();
        }
    }

    static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
