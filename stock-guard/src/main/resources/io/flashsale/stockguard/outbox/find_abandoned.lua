-- Finds outbox entries that their ingress instance should have cleared by now.
--
-- KEYS  gate, outbox
-- ARGV  the least age in milliseconds, the most entries
-- Returns { epoch, then { entry id, order id… } for each }

local reply = { require_open() }
local before = string.format('%d', now_ms() - tonumber(ARGV[1]))
for _, entry in ipairs(redis.call('XRANGE', KEYS[2], '-', before, 'COUNT', ARGV[2])) do
  reply[#reply + 1] = { entry[1], unpack(split_ids(entry[2][4])) }
end
return reply
