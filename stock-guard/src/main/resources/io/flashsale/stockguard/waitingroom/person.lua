-- Stands before the waiting room's scripts.
--
-- A person is 14 bytes: their place (lower is earlier), a deadline in seconds, their state, and whether they have had a
-- turn. While they wait, the deadline is when they count as gone; after that, it is the end of their turn.
local PERSON = '>dI4BB'
local WAITING, CALLED, ADMITTED, SERVED = 0, 1, 2, 3

local function read_person(record)
  local place, deadline, state, had_turn = struct.unpack(PERSON, record)
  return { place = place, deadline = deadline, state = state, had_turn = had_turn }
end

local function write_person(person)
  return struct.pack(PERSON, person.place, person.deadline, person.state, person.had_turn)
end
