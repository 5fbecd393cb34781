-- Decides a batch of purchases of one sale, and puts the winners into the outbox.
--
-- KEYS  gate, sale, stock, taken, sold, orders, shoppers, outbox
-- ARGV  the outbox's cap in units; then n order ids, n shoppers and n terms (see OrderRecord).
--       Empty terms only ask whether the order exists.
-- Returns { epoch, time, outbox entry or '', one letter per purchase (see Verdict), the record of each 'e'… }

local sale_key, stock_key, taken_key, sold_key, orders_key, shoppers_key, outbox_key = unpack(KEYS, 2)
local epoch = require_open()
local count = (#ARGV - 1) / 3
local now = now_ms()
local reply = { epoch, now, '', '' }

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
    local stock = tonumber(redis.call('HGET', stock_key, sku)) or 0
    item = {
      available = stock - (tonumber(redis.call('HGET', taken_key, sku)) or 0),
      unsold = stock - (tonumber(redis.call('HGET', sold_key, sku)) or 0),
      reserved = 0,
    }
    items[sku] = item
  end
  local head = string.format('0\31%s\0310\31%s\31%s\31%d\31', quantity, quantity, terms, now)
  local wish = { item = item, quantity = tonumber(quantity), head = head, first_entry = quantity .. ' ' }
  wishes[terms] = wish
  return wish
end

local verdicts, winners, order_writes, shopper_writes = {}, {}, {}, {}
local new_orders, new_entries = {}, {}
local won, units = 0, 0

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
    elseif queued + units > 0 and queued + units + quantity > cap then
      verdicts[i] = 'b'
    else
      verdicts[i] = 'r'
      item.available = item.available - quantity
      item.reserved = item.reserved + quantity
      units = units + quantity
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
  reply[3] = redis.call('XADD', outbox_key, '*', 'units', units, 'orders', table.concat(winners))
  redis.call('HINCRBY', KEYS[1], 'queued', units)
  hset_all(orders_key, order_writes)
  hset_all(shoppers_key, shopper_writes)
  for sku, item in pairs(items) do
    redis.call('HINCRBY', taken_key, sku, item.reserved)
  end
end

reply[4] = table.concat(verdicts)
return reply
