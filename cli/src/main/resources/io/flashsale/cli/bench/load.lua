-- Drives wrk, with one thread, and prints what happened as one line of JSON.
--
-- Arguments: "fixed" repeats wrk's own request, and runs no Lua while it does.
--            "prepared SECONDS" sends each request on standard input once, until the time or the requests run out, and
--            then waits for the answers still due. Each request follows its length, as two bytes, high one first.
local ffi = require("ffi")
ffi.cdef [[
  typedef struct { long seconds; long micros; } wall_time;
  int gettimeofday(wall_time *time, void *zone);
  void *realloc(void *memory, size_t size);
  int getpid(void);
  int kill(int pid, int signal);
]]
local SIGINT = 2

local clock = ffi.new("wall_time")
local function now_micros()
  ffi.C.gettimeofday(clock, nil)
  return tonumber(clock.seconds) * 1e6 + tonumber(clock.micros)
end

-- Kept outside Lua's heap, where the collector's pauses would count as the server's latency.
local requests, size = nil, 0
local function load_requests()
  for chunk in function() return io.read(2 ^ 20) end do
    requests = ffi.cast("uint8_t *", ffi.C.realloc(requests, size + #chunk))
    assert(requests ~= nil, "out of memory")
    ffi.copy(requests + size, chunk, #chunk)
    size = size + #chunk
  end
end

-- Globals, because done() runs in another Lua state and can fetch nothing else from this one.
started_micros, started_cpu, unanswered, verdicts = 0, 0, 0, {}

local position, deadline_micros, inspected, draining = 0, 0, false, false

function init(args)
  if args[1] == "fixed" then
    request, response = nil, nil
  else
    load_requests()
  end
  started_micros, started_cpu = now_micros(), os.clock()
  deadline_micros = started_micros + (tonumber(args[2]) or 0) * 1e6
end

function request()
  if draining or position == size or now_micros() > deadline_micros then
    draining = true
    if unanswered == 0 then
      -- Only this signal wakes wrk's main thread before its time.
      ffi.C.kill(ffi.C.getpid(), SIGINT)
      wrk.thread:stop()
    end
    return "" -- leaves the connection idle
  end
  local length = requests[position] * 256 + requests[position + 1]
  local text = ffi.string(requests + position + 2, length)
  -- wrk asks for one request to inspect, and does not send it.
  if inspected then
    position, unanswered = position + 2 + length, unanswered + 1
  end
  inspected = true
  return text
end

local last_refusal, last_verdict
function response(status, _, body)
  local verdict = status
  if status >= 400 then
    if body ~= last_refusal or body == "" then
      last_refusal, last_verdict = body, status .. " " .. (body:match('"code"%s*:%s*"([%w_]+)"') or "without a code")
    end
    verdict = last_verdict
  end
  verdicts[verdict] = (verdicts[verdict] or 0) + 1
  unanswered = unanswered - 1
end

local worker
function setup(thread)
  worker = thread
end

function done(summary, latency)
  local counts = {}
  for verdict, count in pairs(worker:get("verdicts")) do
    counts[#counts + 1] = string.format('"%s":%d', verdict, count)
  end
  local errors = summary.errors
  print(string.format(
    '{"startedMicros":%.0f,"elapsedMicros":%.0f,"cpuMicros":%.0f,"answers":%d,"refusals":%d,"unanswered":%d,'
      .. '"socketErrors":%d,"p50Micros":%d,"p99Micros":%d,"verdicts":{%s}}',
    worker:get("started_micros"), summary.duration, (os.clock() - worker:get("started_cpu")) * 1e6,
    summary.requests, errors.status, worker:get("unanswered"),
    errors.connect + errors.read + errors.write + errors.timeout,
    latency:percentile(50), latency:percentile(99), table.concat(counts, ",")))
  io.flush()
end
