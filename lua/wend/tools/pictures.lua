-- The plain pictures that tools and shots have until a game gives its own.
local pictures = {}

local FRAMES = {
  bow = 1, bombs = 2, boomerang = 3, hookshot = 4, lamp = 5, shield = 6, boots = 7, flippers = 8,
  arrow = 9, hook = 10, flame = 11, blast = 12, ripple = 13, ball = 14,
}

---@param name string
---@return Picture
function pictures.icon(name)
  return { sheet = "wend/art/tools.png", frame_width = 16, frame_height = 16, frame = FRAMES[name] }
end

--- A `sprite`, with its middle at the entity's position.
---@param name string
---@return table
function pictures.sprite(name)
  local sprite = pictures.icon(name) --[[@as table]]
  sprite.origin_x, sprite.origin_y = 8, 8
  return sprite
end

return pictures
