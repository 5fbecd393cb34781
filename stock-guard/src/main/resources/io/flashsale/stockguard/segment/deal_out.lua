-- Starts a deal in a segment away from home: it forgets its moves, and keeps only the units that its orders have taken.
--
-- KEYS  gate, deals, taken, lent, moves
-- ARGV  epoch, sale id, deal
-- Returns { sku, units kept… }

require_epoch(ARGV[1])
local kept = redis.call('HGETALL', KEYS[3])
redis.call('UNLINK', KEYS[4], KEYS[5])
for at = 1, #kept, 2 do
  if kept[at + 1] ~= '0' then
    redis.call('HSET', KEYS[4], kept[at], -kept[at + 1])
  end
end
redis.call('HSET', KEYS[2], ARGV[2], ARGV[3])
return kept
