-- Reads one page of a sale's orders.
--
-- KEYS  gate, sale, orders
-- ARGV  the cursor
-- Returns { next cursor, { id, record, id, record… } }

require_open()
has_loaded(KEYS[2])
return redis.call('HSCAN', KEYS[3], ARGV[1], 'COUNT', 1000)
