-- Takes in what another segment has given. A total that was reached before changes nothing, so this can be repeated.
--
-- KEYS  gate, deals, lent, moves
-- ARGV  sale id, deal, the giver; then for each item its sku, and the total which that giver has given to this segment

local deals_key, lent_key, moves_key = unpack(KEYS, 2)
require_open()
if redis.call('HGET', deals_key, ARGV[1]) ~= ARGV[2] then
  return
end

for at = 4, #ARGV, 2 do
  local field = ARGV[3] .. '<' .. ARGV[at]
  local more = ARGV[at + 1] - units(moves_key, field)
  if more > 0 then
    redis.call('HINCRBY', moves_key, field, more)
    redis.call('HINCRBY', lent_key, ARGV[at], -more)
  end
end
