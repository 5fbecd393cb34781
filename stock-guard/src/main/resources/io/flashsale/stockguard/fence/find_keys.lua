-- Reads one page of a shard's keys. Only as a script does SCAN reach the shard's own node of a cluster.
--
-- KEYS  gate
-- ARGV  the epoch, the cursor, the pattern
-- Returns { next cursor, { key… } }

require_epoch(ARGV[1])
return redis.call('SCAN', ARGV[2], 'MATCH', ARGV[3], 'COUNT', 1000)
