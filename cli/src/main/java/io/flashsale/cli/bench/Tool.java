package io.flashsale.cli.bench;

import io.flashsale.cli.Failure;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A program that the benchmark needs and does not install. */
final class Tool {
    private Tool() {}

    static String find(String name) {
        // Debian puts nginx where only root's PATH looks.
        String folders = System.getenv("PATH") + File.pathSeparator + "/usr/sbin";
        boolean mac = System.getProperty("os.name").startsWith("Mac");
        return Arrays.stream(folders.split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "The benchmark needs " + name + ", which is not on PATH",
                        "Run `" + (mac ? "brew install " : "sudo apt-get install ") + name + "`"))
                .toString();
    }
}
