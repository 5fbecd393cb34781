-- KEYS  gate, sales, deals
-- Returns { { sale id, version… }, { sale id, deal… } }, with version 0 for a sale that is unsettled.

require_open()
return { redis.call('HGETALL', KEYS[2]), redis.call('HGETALL', KEYS[3]) }
