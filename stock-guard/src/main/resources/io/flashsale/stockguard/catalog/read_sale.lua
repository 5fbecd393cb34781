-- KEYS  gate, sale
-- ARGV  the revision that the caller has
-- Returns {} for no such sale, { revision } if the caller's is current, else { revision, definition }.

require_open()
local revision = redis.call('HGET', KEYS[2], 'revision')
if not revision then
  return {}
elseif revision == ARGV[1] then
  return { revision }
end
return { revision, redis.call('HGET', KEYS[2], 'definition') }
