-- Sets a sale's terms and total stock. What is taken is counted elsewhere, so doing this again resets nothing.
--
-- KEYS  gate, sales, sale, stock
-- ARGV  epoch, sale id, version, start, end, paused, limit, definition; then sku and stock for each item
-- Returns 1 if the sale's orders are loaded, else 0.

require_epoch(ARGV[1])
redis.call('HSETNX', KEYS[3], 'ready', 0)
local ready = redis.call('HGET', KEYS[3], 'ready') == '1'
redis.call('HSET', KEYS[3], 'version', ARGV[3], 'starts', ARGV[4], 'ends', ARGV[5], 'paused', ARGV[6],
  'limit', ARGV[7], 'definition', ARGV[8], 'revision', redis.sha1hex(ARGV[8]))
redis.call('UNLINK', KEYS[4])
hset_all(KEYS[4], ARGV, 9)
redis.call('HSET', KEYS[2], ARGV[2], ready and ARGV[3] or 0)
return ready and 1 or 0
