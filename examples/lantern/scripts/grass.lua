-- A sword cuts any plant whose tile names its stubble in the property `cut_to`.
local puff = require "scripts.puff"

local TILE = 16

---@param x number
---@param y number
local function cut(x, y)
  local plant = wend.area.tile("plants", x, y)
  if not (plant and plant.properties.cut_to) then return end
  wend.area.set_tile("plants", x, y, { tileset = plant.tileset, id = plant.properties.cut_to })
  puff(x, y, "leaves")
  wend.sound.play("sounds/cut_grass.wav")
  if math.random(6) == 1 then wend.spawn("coin", { x = x, y = y }) end
end

wend.on("strike", function(attacker, box)
  if attacker ~= wend.party.leader or not wend.area.layer("plants") then return end
  for row = box.y // TILE, (box.y + box.height) // TILE do
    for column = box.x // TILE, (box.x + box.width) // TILE do
      cut((column + 0.5) * TILE, (row + 0.5) * TILE)
    end
  end
end)
