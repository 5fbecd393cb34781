package io.flashsale.stockguard.waitingroom;

import java.time.Instant;

/**
 * Where someone stands in a waiting room.
 *
 * @param place 0 for all who came before the start; for the others, a number that grows with the time of arrival
 * @param position 1 for the next to be called, and 0 in their turn
 * @param turnEndsAt meaningful only in their turn
 */
public record Standing(boolean saleStarted, long place, long position, Instant turnEndsAt, int checkAfterSeconds) {
    public boolean foundRoomFull() {
        return place < 0;
    }

    public boolean hasTurn() {
        return position == 0;
    }
}
