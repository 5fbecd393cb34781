-- Starts a new epoch, closed: only scripts that name it may write.
--
-- KEYS  gate
-- ARGV  the epoch

redis.call('HSET', KEYS[1], 'epoch', ARGV[1], 'reign', reign() or '', 'open', 0, 'queued', 0)
