package io.flashsale.ingress.purchase;

import io.flashsale.ingress.http.Json;
import java.util.Arrays;

/**
 * Reads the bodies of purchases. A crowd sends the same few, so each is remembered with what it means. Threads race on
 * the slots, which is safe: entries are immutable.
 */
final class Wishes {
    private static final int SLOTS = 251;
    private static final Json.Reader<Wish> READER = Json.readerFor(Wish.class);

    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared with each other.
    private record Known(byte[] body, Wish wish) {}

    private final Known[] slots = new Known[SLOTS];

    Wish read(byte[] body) {
        int slot = Math.floorMod(Arrays.hashCode(body), SLOTS);
        Known known = slots[slot];
        if (known == null || !Arrays.equals(known.body, body)) {
            known = new Known(body, READER.read(body));
            slots[slot] = known;
        }
        return known.wish;
    }
}
