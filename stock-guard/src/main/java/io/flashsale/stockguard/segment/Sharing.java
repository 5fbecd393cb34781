package io.flashsale.stockguard.segment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Decides which segment gives how many units of an item to which. */
final class Sharing {
    record Move(int giver, int receiver, long units) {}

    private Sharing() {}

    /**
     * Each segment that has less than it needs gets that, and an even share of what nobody needs, so that it seldom has
     * to ask again. The richest give first, and none gives what it needs itself.
     */
    static List<Move> plan(long[] free, long[] needs) {
        long[] spare = new long[free.length];
        Arrays.setAll(spare, segment -> free[segment] - needs[segment]);
        long share = Math.max(0, Arrays.stream(spare).sum()) / free.length;
        List<Move> moves = new ArrayList<>();
        for (int receiver = 0; receiver < free.length; receiver++) {
            if (needs[receiver] == 0 || spare[receiver] >= 0) {
                continue;
            }
            while (spare[receiver] < share) {
                int giver = richest(spare);
                long units = Math.min(share - spare[receiver], spare[giver] - share);
                if (units <= 0) {
                    break;
                }
                moves.add(new Move(giver, receiver, units));
                spare[giver] -= units;
                spare[receiver] += units;
            }
        }
        return moves;
    }

    private static int richest(long[] spare) {
        int richest = 0;
        for (int segment = 1; segment < spare.length; segment++) {
            if (spare[segment] > spare[richest]) {
                richest = segment;
            }
        }
        return richest;
    }
}
