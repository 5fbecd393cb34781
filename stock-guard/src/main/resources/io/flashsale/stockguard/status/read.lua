-- Reads orders of one sale.
--
-- KEYS  gate, sale, orders
-- ARGV  order ids
-- Returns a record or nil for each.

require_open()
has_loaded(KEYS[2])
return redis.call('HMGET', KEYS[3], unpack(ARGV))
