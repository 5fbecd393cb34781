-- Follows a script that was wrapped as the function `once`, and runs it for several sales of one shard.
--
-- KEYS  gate; then the same number of keys for each sale
-- ARGV  that number; then for each sale the number of its arguments, and those
-- Returns { reply } for each sale, or {} where it met a fence.
local key_count = tonumber(ARGV[1])
local replies, at = {}, 2
for first_key = 2, #KEYS, key_count do
  local count = tonumber(ARGV[at])
  local ran, reply =
    pcall(once, { KEYS[1], unpack(KEYS, first_key, first_key + key_count - 1) }, { unpack(ARGV, at + 1, at + count) })
  -- Redis's pcall hands over the text of an error, not its table.
  if not ran and reply ~= FENCED then
    error(reply)
  end
  replies[#replies + 1] = ran and { reply } or {}
  at = at + 1 + count
end
return replies
