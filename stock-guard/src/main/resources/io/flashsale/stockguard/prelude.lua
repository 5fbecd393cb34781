-- Stands before every script. KEYS[1] is always the shard's gate: a hash of epoch, reign, open, opened (when) and queued.
-- Redis does not roll a failed script back, so each script checks all it needs before its first write.

local FENCED = 'FENCED Redis is being loaded from MySQL'

-- Names this server's present time as a primary; nil on a replica. Unlike the run_id, the replication id also changes
-- when a demoted primary is promoted again, by when it may have dropped its last writes.
local function reign()
  local info = redis.call('INFO', 'replication')
  local _, at = string.find(info, 'master_replid:', 1, true)
  return string.find(info, 'role:master', 1, true) and string.sub(info, at + 1, at + 40)
end

-- The epoch and whether it is open; nothing if it stems from another reign, since writes may then be missing.
-- A script may ask for each of many sales, and none asks after it changed the gate.
local gate_epoch, gate_open
local function current_epoch()
  if gate_open == nil then
    local gate = redis.call('HMGET', KEYS[1], 'epoch', 'reign', 'open')
    local trusted = gate[2] == reign()
    gate_epoch, gate_open = trusted and gate[1] or nil, trusted and gate[3] == '1'
  end
  return gate_epoch, gate_open
end

-- Ends the script unless the shard is open. Returns its epoch.
local function require_open()
  local epoch, open = current_epoch()
  if not open then
    error({ err = FENCED })
  end
  return epoch
end

-- Ends the script if the shard has moved on from the epoch in which the caller began its work.
local function require_epoch(epoch)
  if current_epoch() ~= epoch then
    error({ err = FENCED })
  end
end

-- Whether the shard has this sale. Ends the script while the sale's orders are still being loaded.
local function has_loaded(sale_key)
  local ready = redis.call('HGET', sale_key, 'ready')
  if ready == '0' then
    error({ err = FENCED })
  end
  return ready == '1'
end

local function units(key, field)
  return tonumber(redis.call('HGET', key, field)) or 0
end

local script_time
local function now_ms()
  if not script_time then
    local time = redis.call('TIME')
    script_time = time[1] * 1000 + math.floor(time[2] / 1000)
  end
  return script_time
end

-- HSET of a flat list of fields and values, in slices because unpack stops near 8,000 values.
local function hset_all(key, list, from)
  for at = from or 1, #list, 4000 do
    redis.call('HSET', key, unpack(list, at, math.min(at + 3999, #list)))
  end
end

-- A shopper's entry is the units they own, a space, and the ids of their latest orders, end to end.
local ORDER_ID_CHARS = 32
local LISTED_ORDERS = 1000

local function read_shopper(entry)
  if not entry then
    return 0, ''
  end
  local space = string.find(entry, ' ', 1, true)
  return tonumber(string.sub(entry, 1, space - 1)), string.sub(entry, space + 1)
end

local function write_shopper(owned, ids)
  if #ids > ORDER_ID_CHARS * LISTED_ORDERS then
    ids = string.sub(ids, -ORDER_ID_CHARS * LISTED_ORDERS)
  end
  return owned .. ' ' .. ids
end

local function split_ids(ids)
  local list = {}
  for at = 1, #ids, ORDER_ID_CHARS do
    list[#list + 1] = string.sub(ids, at, at + ORDER_ID_CHARS - 1)
  end
  return list
end
