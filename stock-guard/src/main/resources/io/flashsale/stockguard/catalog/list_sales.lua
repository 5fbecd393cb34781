-- KEYS  gate, sales
-- Returns { sale id, version… }, with version 0 for a sale that is unsettled.

require_open()
return redis.call('HGETALL', KEYS[2])
