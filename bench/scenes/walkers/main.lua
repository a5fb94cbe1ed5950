-- 10,000 solid boxes of 16 px, at random in a square of 4,800 px, walking at up to 90 px/s on each axis.
-- bench/peers/godot/walkers.gd is the same scene.

local seed = 1

--- The same numbers as the peers draw.
---@param low number
---@param high number
---@return number
local function between(low, high)
  seed = seed * 48271 % 2147483647
  return low + (high - low) * seed / 2147483647
end

for _ = 1, 10000 do
  local x, y = between(8, 4792), between(8, 4792)
  local across, down = between(-90, 90), between(-90, 90)
  local speed = math.sqrt(across * across + down * down)
  wend.spawn({
    collider = { x = -8, y = -8, width = 16, height = 16, solid = true },
    walker = { speed = speed, heading = { x = across / speed, y = down / speed } },
  }, { x = x, y = y })
end
