-- Gives free units to another segment. A total that was reached before changes nothing, so this can be repeated.
--
-- KEYS  gate, deals, stock, taken, lent, moves
-- ARGV  sale id, deal, the receiver; then for each item its sku, and the total to have given to that receiver
-- Returns for each item the total given, which is less if too few units are free. Returns nil if the deal is over.

local deals_key, stock_key, taken_key, lent_key, moves_key = unpack(KEYS, 2)
require_open()
if redis.call('HGET', deals_key, ARGV[1]) ~= ARGV[2] then
  return nil
end

local totals = {}
for at = 4, #ARGV, 2 do
  local sku = ARGV[at]
  local field = ARGV[3] .. '>' .. sku
  local given = units(moves_key, field)
  local free = units(stock_key, sku) - units(lent_key, sku) - units(taken_key, sku)
  local more = math.min(ARGV[at + 1] - given, free)
  if more > 0 then
    redis.call('HINCRBY', lent_key, sku, more)
    given = redis.call('HINCRBY', moves_key, field, more)
  end
  totals[#totals + 1] = given
end
return totals
