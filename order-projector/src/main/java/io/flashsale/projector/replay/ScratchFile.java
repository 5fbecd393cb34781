package io.flashsale.projector.replay;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** Temporary files that lose their name as they are opened, so that not even a killed replay leaves one behind. */
final class ScratchFile {
    private ScratchFile() {}

    static FileChannel open() throws IOException {
        return FileChannel.open(Files.createTempFile("flashsale-replay", null), READ, WRITE, DELETE_ON_CLOSE);
    }
}
