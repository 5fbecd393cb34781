-- Notes a batch of people as present, moves the line on, and tells each of them where they stand.
--
-- KEYS  gate, room, people, line, turns
-- ARGV  the sale's start, when its terms were set, people per second, free units (0 while paused), seconds in a turn,
--       the most people; then each person's id, lot and ticket (the place that it proves, 0 for an early one, or '')
-- Returns whether the sale has started, then four numbers a person: their place (0 for an early one, -1 if the room is
-- full), their position (0 in their turn), the end of their turn, and the seconds until they should ask again.
local room_key, people_key, line_key, turns_key = unpack(KEYS, 2)
require_open()

-- Lots are below this, and later places, which are times in microseconds, above it.
local FIRST_LATE_PLACE = 2 ^ 48
local GRACE_SECONDS, HOLD_SECONDS, MAX_PAUSE_SECONDS = 10, 30, 60
local REGATHER_MS = 10000
local MAX_LEAVING = 5000

local starts, defined_at, rate = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local free_units, turn_seconds, capacity = tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
local now = now_ms()
local now_seconds = math.ceil(now / 1000)

local room = redis.call('HMGET', room_key, 'last_place', 'credit', 'credited_at')
local last_place, credit, credited_at = tonumber(room[1]) or 0, tonumber(room[2]) or 1, tonumber(room[3])
if not credited_at then
  -- A sale that is older than the epoch may have lost its line. Those at its front get time to show their tickets.
  local may_be_lost = (tonumber(redis.call('HGET', KEYS[1], 'opened')) or 0) > defined_at
  credited_at = may_be_lost and now + REGATHER_MS or now
end

local people, changed = {}, {}

local function load(ids)
  for at, record in ipairs(redis.call('HMGET', people_key, unpack(ids))) do
    people[ids[at]] = people[ids[at]] or record and read_person(record)
  end
end

local function back_of_line()
  last_place = math.max(last_place + 1, now * 1000)
  return last_place
end

local function arrive(ids)
  local vacancies = capacity - redis.call('HLEN', people_key)
  local lining_up = {}
  for at, id in ipairs(ids) do
    local lot, ticket = tonumber(ARGV[5 + 3 * at]), tonumber(ARGV[6 + 3 * at])
    local person = people[id]
    if not person and vacancies > 0 then
      vacancies = vacancies - 1
      person = { place = now < starts and lot or back_of_line(), state = WAITING, had_turn = 0 }
    elseif person and person.state ~= WAITING and person.deadline * 1000 <= now then
      -- A turn in which there was nothing to buy does not cost the place.
      if person.state == SERVED or free_units > 0 then
        person.place = back_of_line()
      end
      person.state, person.had_turn = WAITING, 1
    end
    if person and person.state == WAITING then
      if ticket and person.had_turn == 0 then
        person.place = math.min(person.place, ticket == 0 and lot or ticket)
      end
      person.deadline = now_seconds + GRACE_SECONDS
      people[id], changed[id] = person, person
      lining_up[#lining_up + 1] = person.place
      lining_up[#lining_up + 1] = id
    end
  end
  if #lining_up > 0 then
    redis.call('ZADD', line_key, unpack(lining_up))
  end
end

-- No more people have a turn than there are units, so a unit that comes back is not raced for.
local function turns_to_give()
  redis.call('ZREMRANGEBYSCORE', turns_key, '-inf', now)
  local from = math.max(credited_at, starts)
  if now < from then
    return 0
  end
  credit, credited_at = math.min(credit + (now - from) * rate / 1000, rate), now
  return math.max(0, math.min(math.floor(credit), free_units - redis.call('ZCARD', turns_key)))
end

-- Calls those at the front who are present. The others leave the line, at no cost to the rate, and keep their record.
-- Returns false if there is more to do than one call should.
local function move_on(turns)
  local left = 0
  while left < MAX_LEAVING do
    local front = redis.call('ZRANGE', line_key, 0, math.min(turns + left, 999))
    if #front == 0 then
      return true
    end
    load(front)
    local leaving = 0
    for _, id in ipairs(front) do
      local person = people[id]
      if person.deadline * 1000 > now then
        if turns == 0 then
          break
        end
        turns, credit = turns - 1, credit - 1
        redis.call('ZADD', turns_key, person.deadline * 1000, id)
        person.state, person.deadline, changed[id] = CALLED, person.deadline + turn_seconds, person
      end
      leaving = leaving + 1
    end
    if leaving > 0 then
      redis.call('ZREMRANGEBYRANK', line_key, 0, leaving - 1)
    end
    if leaving < #front then
      return true
    end
    left = left + leaving
  end
  return false
end

-- A quarter of the wait, so that everyone is back well before their turn; longer in a crowd, to bound the checks.
local function pause_seconds(position)
  local until_start = math.max(0, starts - now) / 1000
  return math.min(math.ceil(until_start + position / math.min(4 * rate, 5000)), MAX_PAUSE_SECONDS)
end

local ids = {}
for at = 7, #ARGV, 3 do
  ids[#ids + 1] = ARGV[at]
end
load(ids)
arrive(ids)
local settled = move_on(turns_to_give())

local reply = { now < starts and 0 or 1 }
for at, id in ipairs(ids) do
  local person = people[id]
  local place, position, turn_end, pause = -1, 0, 0, 1
  if person then
    place = person.place < FIRST_LATE_PLACE and 0 or person.place
    if person.state == WAITING then
      position = redis.call('ZRANK', line_key, id) + 1
      pause = settled and pause_seconds(position) or 1
      person.deadline = now_seconds + pause + GRACE_SECONDS
    else
      if person.state == CALLED then
        person.state, person.deadline, changed[id] = ADMITTED, now_seconds + turn_seconds, person
        redis.call('ZADD', turns_key, now + math.min(HOLD_SECONDS, turn_seconds) * 1000, id)
      end
      turn_end, pause = person.deadline, math.min(person.deadline - now_seconds + 1, 5)
    end
  end
  reply[4 * at - 2], reply[4 * at - 1], reply[4 * at], reply[4 * at + 1] = place, position, turn_end, pause
end

local writes = {}
for id, person in pairs(changed) do
  writes[#writes + 1] = id
  writes[#writes + 1] = write_person(person)
end
hset_all(people_key, writes)
redis.call('HSET', room_key, 'last_place', last_place, 'credit', credit, 'credited_at', credited_at)
return reply
