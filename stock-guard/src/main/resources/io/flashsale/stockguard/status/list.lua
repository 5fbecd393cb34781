-- Lists a shopper's orders in several sales.
--
-- KEYS  gate; then sale, shoppers and orders for each sale
-- ARGV  the shopper
-- Returns { id, record, id, record… }

require_open()
local reply = {}
for at = 2, #KEYS, 3 do
  has_loaded(KEYS[at])
  local _, ids = read_shopper(redis.call('HGET', KEYS[at + 1], ARGV[1]))
  for _, id in ipairs(split_ids(ids)) do
    reply[#reply + 1] = id
    reply[#reply + 1] = redis.call('HGET', KEYS[at + 2], id)
  end
end
return reply
