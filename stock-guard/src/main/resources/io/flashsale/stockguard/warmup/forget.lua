-- Gives back the memory of a sale that is long over.
--
-- KEYS  gate, sales, deals, every key of the sale
-- ARGV  sale id

require_open()
redis.call('HDEL', KEYS[2], ARGV[1])
redis.call('HDEL', KEYS[3], ARGV[1])
redis.call('UNLINK', unpack(KEYS, 4))
