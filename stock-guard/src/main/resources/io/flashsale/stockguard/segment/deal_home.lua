-- Completes a deal: the home segment forgets its moves, and has all the units that the others did not keep.
--
-- KEYS  gate, deals, lent, moves
-- ARGV  epoch, sale id, deal; then sku and units kept by the others, for each item

require_epoch(ARGV[1])
redis.call('UNLINK', KEYS[3], KEYS[4])
hset_all(KEYS[3], ARGV, 4)
redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])
