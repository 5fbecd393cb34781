-- Removes outbox entries whose orders Kafka has acknowledged.
--
-- KEYS  gate, outbox
-- ARGV  epoch and entry id, for each entry. Entries of another epoch are gone already.

local epoch = require_open()
local cleared_units = 0
for at = 1, #ARGV, 2 do
  local id = ARGV[at + 1]
  local entry = ARGV[at] == epoch and redis.call('XRANGE', KEYS[2], id, id)[1]
  if entry then
    redis.call('XDEL', KEYS[2], id)
    cleared_units = cleared_units + entry[2][2]
  end
end
if cleared_units > 0 then
  redis.call('HINCRBY', KEYS[1], 'queued', -cleared_units)
end
