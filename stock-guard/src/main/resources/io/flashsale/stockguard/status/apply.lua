-- Stores each order that is newer than Redis's copy, and moves stock and limit by the difference between the two.
--
-- KEYS  gate, sale, taken, sold, orders, shoppers
-- ARGV  the caller's epoch, or '' for any open one; the channel to announce on, or ''; n order ids; n records
-- Returns the number stored. A sale that Redis does not keep is skipped.

local sale_key, taken_key, sold_key, orders_key, shoppers_key = unpack(KEYS, 2)
if ARGV[1] == '' then
  require_open()
else
  require_epoch(ARGV[1])
end
if redis.call('EXISTS', sale_key) == 0 then
  return 0
end

local count = (#ARGV - 2) / 2
local stored = redis.call('HMGET', orders_key, unpack(ARGV, 3, 2 + count))
local VERSION_AND_HOLDING = '^(%d+)\31(%d+\31%d+\31%d+\31[^\31]*)'
local SHOPPER = '^' .. string.rep('[^\31]*\31', 10) .. '([^\31]*)'

local taken, sold, entries, latest, writes, ids = {}, {}, {}, {}, {}, {}

-- Adds or subtracts what a record holds, and returns the change in the units that its shopper owns.
local function move(holding, sign)
  local units_taken, units_sold, units_owned, sku = string.match(holding, '^(%d+)\31(%d+)\31(%d+)\31(.*)')
  taken[sku] = (taken[sku] or 0) + sign * units_taken
  sold[sku] = (sold[sku] or 0) + sign * units_sold
  return sign * units_owned
end

for i = 1, count do
  local id, record = ARGV[2 + i], ARGV[2 + count + i]
  local old = latest[id] or stored[i]
  local version, holding = string.match(record, VERSION_AND_HOLDING)
  local old_version, old_holding = -1, nil
  if old then
    old_version, old_holding = string.match(old, VERSION_AND_HOLDING)
  end
  if tonumber(version) > tonumber(old_version) then
    if holding ~= old_holding then
      local change = move(holding, 1) + (old and move(old_holding, -1) or 0)
      if change ~= 0 or not old then
        local shopper = string.match(record, SHOPPER)
        local owned, listed = read_shopper(entries[shopper] or redis.call('HGET', shoppers_key, shopper))
        entries[shopper] = write_shopper(owned + change, old and listed or listed .. id)
      end
    end
    latest[id] = record
    local n = #ids + 1
    ids[n], writes[2 * n - 1], writes[2 * n] = id, id, record
  end
end

local shopper_writes = {}
for shopper, entry in pairs(entries) do
  shopper_writes[#shopper_writes + 1] = shopper
  shopper_writes[#shopper_writes + 1] = entry
end
hset_all(orders_key, writes)
hset_all(shoppers_key, shopper_writes)
for sku, change in pairs(taken) do
  redis.call('HINCRBY', taken_key, sku, string.format('%d', change))
  redis.call('HINCRBY', sold_key, sku, string.format('%d', sold[sku]))
end
if ARGV[2] ~= '' and #ids > 0 then
  redis.call('PUBLISH', ARGV[2], table.concat(ids))
end
return #ids
