-- Lets shoppers into a sale whose orders have been loaded.
--
-- KEYS  gate, sales, sale
-- ARGV  epoch, sale id

require_epoch(ARGV[1])
local sale = redis.call('HMGET', KEYS[3], 'ready', 'version')
if sale[1] == '0' then
  redis.call('HSET', KEYS[3], 'ready', 1)
  redis.call('HSET', KEYS[2], ARGV[2], sale[2])
end
