-- KEYS  gate
-- Returns the epoch of an open shard, or nil.

local epoch, open = current_epoch()
return open and epoch
