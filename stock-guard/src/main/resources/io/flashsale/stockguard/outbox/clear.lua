-- Removes outbox entries whose orders Kafka has acknowledged.
--
-- KEYS  gate, outbox
-- ARGV  epoch and entry id, for each entry. Entries of another epoch are gone already.

local epoch = require_open()
for at = 1, #ARGV, 2 do
  local id = ARGV[at + 1]
  local entry = ARGV[at] == epoch and redis.call('XRANGE', KEYS[2], id, id)[1]
  if entry then
    redis.call('XDEL', KEYS[2], id)
    redis.call('HINCRBY', KEYS[1], 'queued', -tonumber(entry[2][2]))
  end
end
