package io.flashsale.projector.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.CRC32;

/** A share of a sale's orders that fits in memory. It goes by a checksum of the id that MySQL can compute too. */
record Slice(long modulus, long remainder) {
    static final int MOST_ORDERS = 150_000;

    static List<Slice> covering(long orders) {
        long count = 1 + orders / (MOST_ORDERS * 9 / 10);
        return LongStream.range(0, count).mapToObj(n -> new Slice(count, n)).toList();
    }

    List<Slice> halves() {
        return List.of(new Slice(2 * modulus, remainder), new Slice(2 * modulus, remainder + modulus));
    }

    boolean has(String orderId) {
        var checksum = new CRC32();
        checksum.update(orderId.getBytes(UTF_8));
        return checksum.getValue() % modulus == remainder;
    }
}
