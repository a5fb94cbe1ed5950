-- The time of day. It passes while the world runs.

---@class Theme
---@field time_of_day? boolean|TimeOfDay Day and night light the maps that are outdoors.

--- From 0 to 24; 6.5 is half past six.
---@alias Hour number # from 0 to 24

---@class TimeOfDay
---@field hour? Hour When a new game begins; 9 by default.
---@field day_minutes? Amount The minutes of play that a whole day takes; 12 by default. With 0 the time stands still.
---@field night? Color The light at night.

---@class _Stores
---@field ["wend.aside.clock"]? {hour?: number}

local clock = {}

local NONE = {}
local NIGHT, DAWN, DAY, EVENING, DUSK = "#565cb4", "#e8b0b0", "#ffffff", "#ffd8a8", "#c888a0"

--- Nil in a game that has no time of day.
---@return TimeOfDay?
function clock.options()
  local given = (wend.settings.theme or NONE).time_of_day
  return given == true and NONE or given or nil --[[@as TimeOfDay?]]
end

---@return number
function clock.hour()
  local hour = wend.store("wend.aside.clock").hour
  return hour and hour >= 0 and hour < 24 and hour or ((clock.options() or NONE).hour or 9) % 24
end

---@param hour number
function clock.set(hour)
  wend.store("wend.aside.clock").hour = hour % 24
end

--- Lets so many seconds of play go by.
---@param seconds number
function clock.pass(seconds)
  local minutes = (clock.options() or NONE).day_minutes or 12
  clock.set(clock.hour() + (minutes > 0 and 24 * seconds / 60 / minutes or 0))
end

---@param color Color
---@return integer[]
function clock.channels(color)
  local value = tonumber(color:sub(2, 7), 16)
  return { value >> 16, value >> 8 & 255, value & 255 }
end

--- The red, green and blue of the light at an hour, each up to 255.
---@param hour number
---@return number[]
function clock.light(hour)
  local night = (clock.options() or NONE).night or NIGHT
  local hours = { 0, 4.5, 6, 7.5, 16.5, 18, 19.25, 20.5, 24 }
  local colors = { night, night, DAWN, DAY, DAY, EVENING, DUSK, night, night }
  local index = 1
  while hours[index + 1] < hour do index = index + 1 end
  local share = (hour - hours[index]) / (hours[index + 1] - hours[index])
  local from, to = clock.channels(colors[index]), clock.channels(colors[index + 1])
  for channel = 1, 3 do from[channel] = from[channel] + (to[channel] - from[channel]) * share end
  return from
end

return clock
