package io.flashsale.stockguard.waitingroom;

import io.flashsale.events.SaleDefined;
import io.flashsale.stockguard.Gate;
import io.flashsale.stockguard.SaleKeys;
import io.flashsale.stockguard.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/** The lines of the waiting rooms. A line moves when its people check their places, so it needs no timer or leader. */
public final class Lines {
    /** How old a count of free units may be. A purchase ends its turn only after twice this time. */
    public static final Duration COUNT_LEASE = Duration.ofMillis(250);

    private static final Script CHECK_PLACES = Script.load(Lines.class, "person", "check_places");
    private static final Script END_TURNS = Script.load(Lines.class, "person", "end_turns");

    private final Gate gate;
    private final Duration turn;
    private final int capacity;

    public Lines(Gate gate, Duration turn, int capacity) {
        this.gate = gate;
        this.turn = turn;
        this.capacity = capacity;
    }

    /** The standing of each of 1 to {@link Gate#BATCH} arrivals. */
    public List<Standing> check(SaleDefined sale, SaleKeys keys, long freeUnits, List<Arrival> arrivals) {
        List<String> arguments = new ArrayList<>();
        LongStream.of(
                        sale.startsAt().toEpochMilli(),
                        sale.updatedAt().toEpochMilli(),
                        sale.admitPerSecond(),
                        sale.paused() ? 0 : freeUnits,
                        turn.toSeconds(),
                        capacity)
                .forEach(number -> arguments.add(Long.toString(number)));
        for (Arrival arrival : arrivals) {
            arguments.add(arrival.id());
            arguments.add(Long.toString(arrival.lot()));
            arguments.add(
                    arrival.provenPlace().isPresent()
                            ? Long.toString(arrival.provenPlace().getAsLong())
                            : "");
        }
        List<String> room = List.of(keys.room(), keys.people(), keys.line(), keys.turns());
        long[] reply = gate.list(CHECK_PLACES, keys.shard(), room, arguments).stream()
                .mapToLong(Long.class::cast)
                .toArray();
        List<Standing> standings = new ArrayList<>(arrivals.size());
        for (int at = 1; at < reply.length; at += 4) {
            standings.add(
                    new Standing(reply[0] == 1, reply[at], reply[at + 1], Instant.ofEpochSecond(reply[at + 2]), (int)
                            reply[at + 3]));
        }
        return standings;
    }

    /** Notes that these people, 1 to {@link Gate#BATCH} of them, have bought. */
    public void endTurns(SaleKeys keys, List<String> ids) {
        List<String> arguments = new ArrayList<>(List.of(Long.toString(2 * COUNT_LEASE.toMillis())));
        arguments.addAll(ids);
        gate.run(END_TURNS, keys.shard(), List.of(keys.people(), keys.turns()), arguments);
    }
}
