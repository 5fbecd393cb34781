-- Asks INFO, which managed servers allow where they forbid CONFIG.
--
-- KEYS  gate
-- Returns { eviction policy, replication id }, each '' if the server does not say.

local function fact(section, name)
  return string.match(redis.call('INFO', section), name .. ':(%S+)') or ''
end

return { fact('memory', 'maxmemory_policy'), fact('replication', 'master_replid') }
