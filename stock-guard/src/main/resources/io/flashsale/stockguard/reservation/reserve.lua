-- Decides a batch of purchases of one sale, and puts the winners into the outbox.
--
-- KEYS  gate, sale, stock, lent, taken, sold, orders, shoppers, outbox
-- ARGV  the outbox's cap in units; then n order ids, n shoppers and n terms (see OrderRecord).
--       Empty terms only ask whether the order exists.
-- Returns { epoch, time, outbox entry or '', one letter per purchase (see Verdict),
--           { sku, stock, taken, sold… } of the items that were short, the record of each 'e'… }

local sale_key, stock_key, lent_key, taken_key, sold_key, orders_key, shoppers_key, outbox_key = unpack(KEYS, 2)
local epoch = require_open()
local count = (#ARGV - 1) / 3
local now = now_ms()
local reply = { epoch, now, '', '', {} }

if not has_loaded(sale_key) then
  reply[4] = string.rep('u', count)
  return reply
end

local sale = redis.call('HMGET', sale_key, 'starts', 'ends', 'paused', 'limit')
local limit = tonumber(sale[4])
local shut = (now < tonumber(sale[1]) and 'n') or (now >= tonumber(sale[2]) and 'x') or (sale[3] == '1' and 'p')
local cap = tonumber(ARGV[1])
local queued = tonumber(redis.call('HGET', KEYS[1], 'queued'))
local entries = redis.call('HMGET', shoppers_key, unpack(ARGV, 2 + count, 1 + 2 * count))

local items, wishes = {}, {}

-- Most purchases of a batch have the same terms, so each is parsed once.
local function wish_of(terms)
  local sku, quantity = string.match(terms, '^([^\31]*)\31(%d+)')
  local item = items[sku]
  if not item then
    local stock, taken, sold = units(stock_key, sku), units(taken_key, sku), units(sold_key, sku)
    local share = stock - units(lent_key, sku)
    item = { available = share - taken, unsold = share - sold, reserved = 0, stock = stock, taken = taken, sold = sold }
    items[sku] = item
  end
  local head = string.format('0\31%s\0310\31%s\31%s\31%d\31', quantity, quantity, terms, now)
  local wish = { item = item, quantity = tonumber(quantity), head = head, first_entry = quantity .. ' ' }
  wishes[terms] = wish
  return wish
end

local verdicts, winners, order_writes, shopper_writes = {}, {}, {}, {}
local new_orders, new_entries = {}, {}
local won, won_units = 0, 0

for i = 1, count do
  local id, shopper, terms = ARGV[1 + i], ARGV[1 + count + i], ARGV[1 + 2 * count + i]
  local entry = new_entries[shopper] or entries[i]
  -- Every order is listed under its shopper, so a shopper with no entry cannot be retrying.
  local record = entry and (new_orders[id] or redis.call('HGET', orders_key, id))
  if record then
    verdicts[i] = 'e'
    reply[#reply + 1] = record
  elseif terms == '' then
    verdicts[i] = 'u'
  elseif shut then
    verdicts[i] = shut
  else
    local wish = wishes[terms] or wish_of(terms)
    local item, quantity = wish.item, wish.quantity
    local owned, ids = read_shopper(entry)
    if owned + quantity > limit then
      verdicts[i] = 'l'
    elseif quantity > item.available then
      verdicts[i] = quantity > item.unsold and 's' or 'a'
      item.short = true
    elseif queued + won_units > 0 and queued + won_units + quantity > cap then
      verdicts[i] = 'b'
    else
      verdicts[i] = 'r'
      item.available = item.available - quantity
      item.reserved = item.reserved + quantity
      won_units = won_units + quantity
      record = wish.head .. shopper
      entry = entry and write_shopper(owned + quantity, ids .. id) or wish.first_entry .. id
      new_orders[id], new_entries[shopper] = record, entry
      won = won + 1
      winners[won] = id
      order_writes[2 * won - 1], order_writes[2 * won] = id, record
      shopper_writes[2 * won - 1], shopper_writes[2 * won] = shopper, entry
    end
  end
end

if won > 0 then
  reply[3] = redis.call('XADD', outbox_key, '*', 'units', won_units, 'orders', table.concat(winners))
  redis.call('HINCRBY', KEYS[1], 'queued', won_units)
  hset_all(orders_key, order_writes)
  hset_all(shoppers_key, shopper_writes)
  for sku, item in pairs(items) do
    redis.call('HINCRBY', taken_key, sku, item.reserved)
  end
end

local short = reply[5]
for sku, item in pairs(items) do
  if item.short then
    local n = #short
    short[n + 1], short[n + 2], short[n + 3], short[n + 4] = sku, item.stock, item.taken + item.reserved, item.sold
  end
end

reply[4] = table.concat(verdicts)
return reply
