package io.flashsale.projector.log;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.common.TopicPartition;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** How far into each partition MySQL reaches, and how far this process knows that it once reached. */
@Component
public final class LogPositions {
    /** A row that stands while a catch-up is unfinished, so that a crash in the middle of one is noticed. */
    private static final TopicPartition CATCHING_UP = new TopicPartition("(catching up)", 0);

    /** Read in the same statement as the positions, so that a transaction holds off a restore until it has ended. */
    private static final String POSITIONS_AND_MARKS = """
            SELECT topic, partition_id, next_offset FROM log_positions UNION ALL SELECT NULL, 0, 0 FROM DUAL
            WHERE NOT (SELECT mark FROM aa_restore_mark) <=> (SELECT mark FROM zz_restore_mark)""";

    private final Map<TopicPartition, Long> expected = new ConcurrentHashMap<>();
    private final JdbcTemplate jdbc;
    private volatile boolean compared;

    public LogPositions(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** Notes that everything before these offsets has been decided. */
    public void expect(Map<TopicPartition, Long> offsets) {
        offsets.forEach((partition, offset) -> expected.merge(partition, offset, Math::max));
    }

    public Map<TopicPartition, Long> expected() {
        return Map.copyOf(expected);
    }

    /** Throws {@link BehindTheLog} while a dump is being loaded, since the positions then speak for no table. */
    public Map<TopicPartition, Long> stored() {
        Map<TopicPartition, Long> stored = new HashMap<>();
        jdbc.query(POSITIONS_AND_MARKS, row -> {
            if (row.getString(1) == null) {
                throw new BehindTheLog("A backup is being loaded into MySQL, or was loaded only in part");
            }
            stored.put(new TopicPartition(row.getString(1), row.getInt(2)), row.getLong(3));
        });
        return stored;
    }

    /** Whether MySQL holds the decisions on everything before these offsets. */
    public boolean reach(Map<TopicPartition, Long> offsets) {
        Map<TopicPartition, Long> stored = stored();
        return !stored.containsKey(CATCHING_UP)
                && offsets.entrySet().stream().allMatch(at -> stored.getOrDefault(at.getKey(), 0L) >= at.getValue());
    }

    /** Throws {@link BehindTheLog} unless MySQL may be trusted. */
    public void verify() {
        if (!reach(expected())) {
            throw new BehindTheLog("MySQL is behind the topics, and is being caught up from them");
        }
    }

    /** Moves positions forward, never back. */
    public void store(Map<TopicPartition, Long> offsets) {
        Map<String, Object[]> rows = new TreeMap<>();
        offsets.forEach((at, offset) -> rows.put(at.toString(), new Object[] {at.topic(), at.partition(), offset}));
        jdbc.batchUpdate(
                "INSERT INTO log_positions (topic, partition_id, next_offset) VALUES (?, ?, ?) AS next"
                        + " ON DUPLICATE KEY UPDATE next_offset = GREATEST(log_positions.next_offset, next.next_offset)",
                rows.values().stream().toList());
    }

    /** Moves the restore marks on with the positions. While nothing is decided, it writes nothing. */
    public void mark() {
        long mark = stored().values().stream().mapToLong(Long::longValue).sum();
        jdbc.update(
                "UPDATE aa_restore_mark a, zz_restore_mark z SET a.mark = ?, z.mark = ? WHERE a.mark = z.mark",
                mark,
                mark);
    }

    public void beginCatchUp() {
        store(Map.of(CATCHING_UP, 0L));
    }

    public void endCatchUp() {
        jdbc.update("DELETE FROM log_positions WHERE topic = ?", CATCHING_UP.topic());
    }

    /** Notes that MySQL has been held against every topic. Until then, a process that just started expects nothing. */
    public void noteCompared() {
        compared = true;
    }

    public boolean isCompared() {
        return compared;
    }
}
