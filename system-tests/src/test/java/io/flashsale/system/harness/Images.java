package io.flashsale.system.harness;

import java.net.http.HttpRequest.BodyPublishers;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Uploads pictures. */
public record Images(BackOffice backOffice) {
    private static final byte[] PNG_SIGNATURE = HexFormat.of().parseHex("89504e470d0a1a0a0000000d49484452");

    /** New noise of this size, which begins as a PNG does. */
    public static byte[] png(int bytes) {
        byte[] content = new byte[bytes];
        ThreadLocalRandom.current().nextBytes(content);
        return ByteBuffer.wrap(content).put(PNG_SIGNATURE).array();
    }

    /** Labels the bytes as curl does when told nothing. */
    public Answer upload(byte[] content) {
        return backOffice
                .call("POST", "/images")
                .body(BodyPublishers.ofByteArray(content))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .send();
    }

    /** The path of a new picture. */
    public String uploadAny() {
        return upload(png(1000)).expect(201).text("path");
    }
}
