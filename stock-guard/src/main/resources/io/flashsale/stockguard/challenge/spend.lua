-- Spends challenges of one sale, and forgets those that are too old to be shown again.
--
-- KEYS  gate, spent challenges
-- ARGV  the epoch that the challenges are bound to, milliseconds to remember them, the most to remember; their ids
-- Returns 1 for each challenge that was unspent and 0 for the others, or nothing if there is no room for them.
require_epoch(ARGV[1])
local now, memory = now_ms(), tonumber(ARGV[2])
local old = redis.call('ZCOUNT', KEYS[2], '-inf', now - memory)
if old > 0 then
  redis.call('ZREMRANGEBYRANK', KEYS[2], 0, math.min(old, 5000) - 1)
end
local unspent = {}
if redis.call('ZCARD', KEYS[2]) < tonumber(ARGV[3]) then
  for at = 4, #ARGV do
    unspent[at - 3] = redis.call('ZADD', KEYS[2], 'NX', now, ARGV[at])
  end
  redis.call('PEXPIRE', KEYS[2], memory)
end
return unspent
