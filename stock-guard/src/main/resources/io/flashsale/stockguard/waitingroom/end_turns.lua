-- Notes that these people have bought, so that their turns no longer keep others waiting.
--
-- KEYS  gate, people, turns
-- ARGV  milliseconds until every instance has counted the units that they took; their ids
require_open()
local counted_at = now_ms() + tonumber(ARGV[1])
for at, record in ipairs(redis.call('HMGET', KEYS[2], unpack(ARGV, 2))) do
  local person = record and read_person(record)
  if person and person.state ~= WAITING then
    person.state = SERVED
    redis.call('HSET', KEYS[2], ARGV[at + 1], write_person(person))
    redis.call('ZADD', KEYS[3], 'XX', 'LT', counted_at, ARGV[at + 1])
  end
end
