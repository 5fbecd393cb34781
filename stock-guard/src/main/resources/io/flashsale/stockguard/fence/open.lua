-- KEYS  gate
-- ARGV  the epoch

require_epoch(ARGV[1])
redis.call('HSET', KEYS[1], 'open', 1, 'opened', now_ms())
