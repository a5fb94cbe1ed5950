-- Tweens and floating numbers.
local ticks = require "wend.ticks"

--- Specks that fly out from a point, slow down and fade.
---@class Burst
---@field x number In the map.
---@field y number In the map.
---@field count? integer 12 by default.
---@field color? Color|Color[] One, or several to pick from.
---@field speed? number The most, in pixels a second; 60 by default.
---@field angle? number The way that they fly, in degrees clockwise from the right.
---@field spread? number In degrees about that; 360 by default.
---@field gravity? number Speed gained downward each second.
---@field seconds? number The longest that one lasts; 0.5 by default.
---@field size? number In pixels; 2 by default.

local easings = {
  linear = function(t) return t end,
  ["in"] = function(t) return t * t end,
  out = function(t) return t * (2 - t) end,
  in_out = function(t) return t * t * (3 - 2 * t) end,
}

--- Moves numeric fields of an entity, a component or any table to new values, and waits. False if the entity goes.
---@param target table|userdata
---@param values table<string, number>
---@param seconds number
---@param easing? "linear"|"in"|"out"|"in_out"
---@return boolean
function wend.tween(target, values, seconds, easing)
  local ease = easings[easing or "in_out"]
  if not ease then
    error(('wend.tween: no easing "%s"; choose from linear, in, out, in_out'):format(easing), 0)
  end
  local from, keys = {}, {}
  for key, to in pairs(values) do
    if type(to) ~= "number" then error(("wend.tween: the new value of `%s` is no number"):format(key), 0) end
    if type(target[key]) ~= "number" then error(("wend.tween: the field `%s` is no number"):format(key), 0) end
    from[key], keys[#keys + 1] = target[key], key
  end
  local function read(key) return target[key] end
  local is_there = true
  local tick, last = 0, math.max(1, math.floor(seconds * 60 + 0.5))
  ticks.wait_while(function()
    tick = tick + 1
    for index = 1, #keys do
      local key = keys[index]
      local to = values[key]
      is_there = pcall(read, key)
      if not is_there then return false end
      target[key] = tick == last and to or from[key] + (to - from[key]) * ease(tick / last)
    end
    return tick < last
  end)
  return is_there
end

--- Shows a number, or a word, that rises from an entity or a point and fades. It does not wait.
---@param place Entity|Vector
---@param text string|number
---@param color? Color
function wend.effects.number(place, text, color)
  local shown, x, y = wend.text.escape(tostring(text)), place.x, place.y - 26
  local canvas = wend.canvas { world = true }
  canvas:text(shown, -wend.text.measure(shown).width // 2, 0, { color = color or "#ffffff", shadow = "#000000" })
  wend.start(function()
    local _ <close> = canvas
    ticks.count(0, 41, function(tick)
      if tick % 2 == 1 then return end
      local step = tick // 2
      canvas:move_to(x, y - 12 * easings.out(math.min(step / 12, 1)))
      canvas:tint(("#ffffff%02x"):format(math.min(255, (21 - step) * 50)))
    end)
  end, { lasting = false })
end
