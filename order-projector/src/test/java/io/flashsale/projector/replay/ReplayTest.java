package io.flashsale.projector.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.flashsale.events.EventCodec;
import io.flashsale.events.OrderIds;
import io.flashsale.events.OrderResult;
import io.flashsale.events.OrderStatus;
import io.flashsale.events.Topics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    private static final Instant START = Instant.parse("2027-02-01T09:00:00Z");
    private static final Selection EVERYTHING = new Selection(null, TimeRange.ALWAYS, false);

    private final Random random = new Random(6);
    private final List<OrderResult> versions = versionsOfOrders(400);

    /** The least memory spills more runs than are merged at once, and the most spills none. */
    @ParameterizedTest
    @ValueSource(longs = {2_000, 200_000, 20_000_000})
    void eachVersionComesOnceAndOldestFirstHoweverTheLogRepeatsAndMixesThem(long memoryBytes) throws IOException {
        assertThat(replayed(EVERYTHING, memoryBytes))
                .containsExactlyElementsOf(versions.stream()
                        .sorted(Comparator.comparing(OrderResult::updatedAt)
                                .thenComparing(OrderResult::id)
                                .thenComparingInt(OrderResult::version))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(longs = {20_000, 20_000_000})
    void theLatestOfASaleAreItsOrdersHighestVersionsInTheRange(long memoryBytes) throws IOException {
        Instant from = START.plusSeconds(10);
        Instant to = START.plusSeconds(30);
        Map<String, OrderResult> highest = new TreeMap<>();
        versions.stream()
                .filter(order -> order.sale().equals("boots"))
                .filter(order ->
                        !order.updatedAt().isBefore(from) && order.updatedAt().isBefore(to))
                .forEach(order -> highest.put(order.id(), order));

        assertThat(replayed(new Selection("boots", new TimeRange(from, to), true), memoryBytes))
                .isNotEmpty()
                .containsExactlyElementsOf(highest.values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSONL", "CSV"})
    void recordsThatAreNoResultsAreCountedAndLeftOut(Format format) throws IOException {
        String sound = new String(EventCodec.encode(versions.getFirst()), UTF_8);
        List<String> strays = List.of(
                "",
                "hello",
                "[1]",
                "{\"id\":{}}",
                sound.substring(0, sound.length() - 1),
                sound.replace("order.result", "order.placed"),
                sound.replace("\"schemaVersion\":1", "\"schemaVersion\":2"));
        var out = new ByteArrayOutputStream();

        try (Replay replay = new Replay(EVERYTHING)) {
            replay.add(Stream.concat(strays.stream(), Stream.of(sound))
                    .map(value -> record(null, value.getBytes(UTF_8)))
                    .toList());
            replay.add(List.of(record(null, null)));
            replay.writeTo(format.open(out));

            assertThat(replay.passedOver()).isEqualTo(strays.size() + 1);
        }
        assertThat(out.toString(UTF_8))
                .containsOnlyOnce(versions.getFirst().id())
                .contains("张伟");
    }

    @Test
    void overManyPagesEachOrderComesOnceInItsHighestReadableVersion() throws IOException {
        List<ConsumerRecord<byte[], byte[]>> log = new ArrayList<>();
        Map<String, Integer> highestReadable = new TreeMap<>();
        int damaged = 0;
        for (OrderResult order : versionsOfOrders(8_000)) {
            String json = new String(EventCodec.encode(order), UTF_8);
            if (order.version() == 4) {
                json = json.replace("\"EUR\"", "\"euro\"");
                damaged++;
            } else {
                highestReadable.put(order.id(), order.version());
            }
            log.add(record(null, json.getBytes(UTF_8)));
        }
        Collections.shuffle(log, random);
        var out = new ByteArrayOutputStream();

        try (Replay replay = new Replay(new Selection(null, TimeRange.ALWAYS, true), 4_000_000)) {
            replay.add(log);

            assertThat(replay.writeTo(Format.CSV.open(out))).isEqualTo(8_000);
            assertThat(replay.passedOver()).isEqualTo(damaged);
        }
        assertThat(out.toString(UTF_8).lines().skip(1).map(row -> row.split(",")))
                .map(cells -> Map.entry(cells[0], Integer.parseInt(cells[12])))
                .containsExactlyElementsOf(highestReadable.entrySet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSONL", "CSV"})
    void nothingIsWrittenUntilTheLogHasBeenRead(Format format) throws IOException {
        var out = new ByteArrayOutputStream();

        Destination destination = format.open(out);
        assertThat(out.size()).isZero();

        try (Replay replay = new Replay(EVERYTHING)) {
            replay.writeTo(destination);
        }
        assertThat(out.toString(UTF_8).lines()).hasSize(format == Format.CSV ? 1 : 0);
    }

    @Test
    void aFollowerKnowsEveryVersionAgainWhileItsTablesGrow() throws IOException {
        var seen = new SeenVersions();
        Set<String> expected = new HashSet<>();
        List<String> ids = Stream.generate(() -> id("boots")).limit(40_000).toList();

        for (int i = 0; i < 200_000; i++) {
            var next = new OrderVersion(ids.get(random.nextInt(ids.size())), 1 + random.nextInt(3), 0, new byte[0]);
            assertThat(seen.add(next)).isEqualTo(expected.add(next.id() + next.version()));
        }
    }

    private List<OrderResult> replayed(Selection selection, long memoryBytes) throws IOException {
        List<ConsumerRecord<byte[], byte[]>> log = new ArrayList<>();
        for (OrderResult order : versions) {
            log.addAll(Collections.nCopies(
                    1 + random.nextInt(3), record(order.id().getBytes(UTF_8), EventCodec.encode(order))));
        }
        Collections.shuffle(log, random);
        var out = new ByteArrayOutputStream();
        try (Replay replay = new Replay(selection, memoryBytes)) {
            replay.add(log);
            replay.writeTo(Format.JSONL.open(out));
        }
        return out.toString(UTF_8)
                .lines()
                .map(line -> EventCodec.decode(line.getBytes(UTF_8), OrderResult.class))
                .toList();
    }

    private List<OrderResult> versionsOfOrders(int orders) {
        List<OrderResult> all = new ArrayList<>();
        for (int i = 0; i < orders; i++) {
            String sale = random.nextBoolean() ? "boots" : "hats";
            String id = id(sale);
            Instant at = START.plusSeconds(random.nextInt(30));
            for (int version = 1, last = 1 + random.nextInt(4); version <= last; version++) {
                all.add(new OrderResult(
                        id,
                        sale,
                        "sku",
                        "张伟",
                        1,
                        100,
                        "EUR",
                        OrderStatus.PAID,
                        version,
                        at,
                        false,
                        0,
                        null,
                        false,
                        START,
                        START,
                        at,
                        List.of()));
                at = at.plusSeconds(random.nextInt(5));
            }
        }
        return all;
    }

    private String id(String sale) {
        byte[] hash = new byte[32];
        random.nextBytes(hash);
        return OrderIds.of(OrderIds.saleTag(sale), 0, hash);
    }

    private static ConsumerRecord<byte[], byte[]> record(byte[] key, byte[] value) {
        return new ConsumerRecord<>(Topics.RESULTS, 0, 0, key, value);
    }
}
