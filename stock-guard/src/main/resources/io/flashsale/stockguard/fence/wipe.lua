-- Deletes keys of an earlier epoch.
--
-- KEYS  gate, the keys
-- ARGV  the epoch

require_epoch(ARGV[1])
for at = 2, #KEYS do
  redis.call('UNLINK', KEYS[at])
end
