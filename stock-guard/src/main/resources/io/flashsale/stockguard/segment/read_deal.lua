-- KEYS  gate, deals
-- ARGV  sale id
-- Returns the segment's deal, or nil.

require_open()
return redis.call('HGET', KEYS[2], ARGV[1])
