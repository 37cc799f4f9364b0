// The whole of a cap's logic, as one script, so that every step is atomic and on Redis's clock.
//
// tl:cap:{NAME}            hash: `PERIOD:start`, `PERIOD:COUNTER` for each period, and `reserved:COUNTER`
// tl:cap:{NAME}:leases     hash: a lease's id to its counters, as JSON
// tl:cap:{NAME}:expiry     sorted set: a lease's id by when it expires
// tl:cap:{NAME}:forfeited  sorted set: expired leases, whose holders may yet report what they really used
//
// Every period is counted, whichever one a process enforces. Reservations belong to no period: a call in flight when
// one ends takes room in both, and is charged to the one in which it settles.

export const PERIODS = ["total", "hour", "day", "month"] as const;
export const COUNTERS = ["calls", "tokens", "outputTokens", "nanoUsd", "unpriced", "estimated"] as const;

export const LEASE_MS = 20_000;
const REMEMBER_FORFEITS_MS = 7 * 86_400_000;

const list = (names: readonly string[]): string => `{${names.map((name) => `"${name}"`).join(", ")}}`;

/** When a period began, in UTC. The day of the month comes from Howard Hinnant's `civil_from_days` arithmetic. */
export const CALENDAR = `
local function startOf(period, ms)
  if period == "total" then return 0 end
  if period == "hour" then return ms - ms % 3600000 end
  local floor = math.floor
  local day = floor(ms / 86400000)
  if period == "month" then
    local ofEra = (day + 719468) % 146097
    local year = floor((ofEra - floor(ofEra / 1460) + floor(ofEra / 36524) - floor(ofEra / 146096)) / 365)
    local sinceMarch = ofEra - (365 * year + floor(year / 4) - floor(year / 100))
    day = day - (sinceMarch - floor((153 * floor((5 * sinceMarch + 2) / 153) + 2) / 5))
  end
  return day * 86400000
end`;

/** Takes one step as JSON. Returns a verdict, the limit that refused (from 1), and each period's counters. */
export const LEDGER_SCRIPT = `${CALENDAR}
local PERIODS, COUNTERS = ${list(PERIODS)}, ${list(COUNTERS)}
local totals, leases, expiry, forfeited = unpack(KEYS)
local step = cjson.decode(ARGV[1])
local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local count, changed = {}, {}
local stored = redis.call("HGETALL", totals)
for i = 1, #stored, 2 do count[stored[i]] = tonumber(stored[i + 1]) end
local function get(part, counter) return count[part .. ":" .. counter] or 0 end
local function set(part, counter, value)
  if value == get(part, counter) then return end
  count[part .. ":" .. counter] = value
  changed[part .. ":" .. counter] = value
end
local function add(part, amounts, sign)
  for i, counter in ipairs(COUNTERS) do set(part, counter, math.max(0, get(part, counter) + sign * amounts[i])) end
end
local function charge(amounts, sign, at)
  for _, period in ipairs(PERIODS) do
    if at >= get(period, "start") then add(period, amounts, sign) end
  end
end
local function endLease(id)
  local held = redis.call("HGET", leases, id)
  redis.call("ZREM", expiry, id)
  if not held then return nil end
  redis.call("HDEL", leases, id)
  held = cjson.decode(held)
  add("reserved", held, -1)
  return held
end

-- A clock that is set back begins no period.
for _, period in ipairs(PERIODS) do
  local start = startOf(period, now)
  if start > get(period, "start") then
    set(period, "start", start)
    for _, counter in ipairs(COUNTERS) do set(period, counter, 0) end
  end
  now = math.max(now, get(period, "start"))
end

for _, id in ipairs(step.renew or {}) do redis.call("ZADD", expiry, "XX", now + ${LEASE_MS}, id) end

local expired = redis.call("ZRANGEBYSCORE", expiry, "-inf", now, "WITHSCORES", "LIMIT", 0, 1000)
for i = 1, #expired, 2 do
  local id, at = expired[i], tonumber(expired[i + 1])
  local held = endLease(id)
  if held then charge(held, 1, at) end
  redis.call("ZADD", forfeited, at, id)
end
if #expired > 0 then redis.call("ZREMRANGEBYSCORE", forfeited, "-inf", now - ${REMEMBER_FORFEITS_MS}) end

-- A lease that is neither held nor forfeited has been settled before, so sending this twice is safe.
if step.settle then
  local id = step.settle
  local held = endLease(id)
  local forfeitedAt = not held and redis.call("ZSCORE", forfeited, id)
  if forfeitedAt then
    redis.call("ZREM", forfeited, id)
    charge(step.worst, -1, tonumber(forfeitedAt))
  end
  if held or forfeitedAt then charge(step.used, 1, now) end
end

local verdict, refusedBy = "ok", 0
if step.reserve then
  for i, limit in ipairs(step.limits) do
    local counter = COUNTERS[limit.counter + 1]
    local left = limit.cap - get(limit.period, counter) - step.worst[limit.counter + 1]
    if left < 0 then
      verdict, refusedBy = "spent", i
      break
    end
    if left < get("reserved", counter) then verdict = "wait" end
  end
  if verdict == "ok" then
    redis.call("HSET", leases, step.reserve, cjson.encode(step.worst))
    redis.call("ZADD", expiry, now + ${LEASE_MS}, step.reserve)
    add("reserved", step.worst, 1)
  end
end

local fields = {}
for field, value in pairs(changed) do
  fields[#fields + 1] = field
  fields[#fields + 1] = string.format("%d", value)
end
if #fields > 0 then redis.call("HSET", totals, unpack(fields)) end

local spent = {}
for p, period in ipairs(PERIODS) do
  spent[p] = {}
  for i, counter in ipairs(COUNTERS) do spent[p][i] = get(period, counter) end
end
return {verdict, refusedBy, spent}
`;
