-- Reads where one segment stands with some items.
--
-- KEYS  gate, deals, sale, stock, taken, sold, lent, moves
-- ARGV  sale id, the number of segments, skus
-- Returns { deal, then for each sku { stock, taken, sold, lent, then given and received for each segment } }

local deals_key, sale_key, stock_key, taken_key, sold_key, lent_key, moves_key = unpack(KEYS, 2)
require_open()
local deal = redis.call('HGET', deals_key, ARGV[1])
if not has_loaded(sale_key) or not deal then
  error({ err = FENCED })
end

local reply = { deal }
for at = 3, #ARGV do
  local sku, fields = ARGV[at], {}
  local item = { units(stock_key, sku), units(taken_key, sku), units(sold_key, sku), units(lent_key, sku) }
  for peer = 0, ARGV[2] - 1 do
    fields[#fields + 1] = peer .. '>' .. sku
    fields[#fields + 1] = peer .. '<' .. sku
  end
  for _, total in ipairs(redis.call('HMGET', moves_key, unpack(fields))) do
    item[#item + 1] = tonumber(total) or 0
  end
  reply[#reply + 1] = item
end
return reply
