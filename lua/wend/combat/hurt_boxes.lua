-- Where a body can be struck, which of its sides are guarded, and where it is weak.
local hurt_boxes = {}

wend._passing("_shielded")

--- How far past its collider a hurt box is looked for.
local MARGIN = 96
local NONE, SHIELD = {}, { "front" }

---@class Entity
---@field hurt_box? Box From its feet. Blows and shots land on this in place of its collider.

--- One side of a fighter, by the way that it faces.
---@alias Side "front"|"back"|"left"|"right"

---@class Combat
---@field guarded_sides? Side[] Blows, shots and touches from these sides do nothing, but for a blast.
---@field weak_points? WeakPoint[] The first that a blow finds counts, even on a guarded side.

--- A part of the hurt box, a side, or that part from that side.
---@class WeakPoint
---@field box? Box From its feet.
---@field side? Side The blow must come from here.
---@field takes? Amount Multiplies the damage; 2 by default.

---@param one Box
---@param other Box
---@return boolean
function hurt_boxes.overlap(one, other)
  return one.x < other.x + other.width and other.x < one.x + one.width
    and one.y < other.y + other.height and other.y < one.y + one.height
end

---@param body Entity
---@param box Box
---@return Box
local function placed(body, box)
  local x, y = body.x + (box.x or -box.width / 2), body.y + (box.y or -box.height)
  return { x = x, y = y, width = box.width, height = box.height }
end

local is_declared_by = {}

--- A game that declares a field or a component of this name means something of its own by it.
---@param body Entity
---@return boolean
local function is_the_games_own(body)
  local prefab = body.prefab or ""
  if is_declared_by[prefab] == nil then
    local fields = prefab ~= "" and wend.prefab(prefab).fields or NONE
    is_declared_by[prefab] = fields.hurt_box ~= nil or pcall(body.has, body, "hurt_box")
  end
  return is_declared_by[prefab]
end

--- Its hurt box in the map, where it has one.
---@param body Entity
---@return Box?
function hurt_boxes.of(body)
  local box = body.hurt_box
  if type(box) ~= "table" or type(box.width) ~= "number" or type(box.height) ~= "number" then return nil end
  return not is_the_games_own(body) and placed(body, box) or nil
end

--- The bodies with a hurt box that may be in a box of the map.
---@param box Box
---@param filter Filter
---@return Entity[]
function hurt_boxes.near(box, filter)
  local found = {}
  local x, y = box.x - MARGIN, box.y - MARGIN
  for _, body in ipairs(wend.in_box(x, y, box.width + 2 * MARGIN, box.height + 2 * MARGIN, filter)) do
    if body.hurt_box and hurt_boxes.of(body) then found[#found + 1] = body end
  end
  return found
end

--- The bodies that a blow in a box touches.
---@param box Box
---@param filter Filter
---@return Entity[]
function hurt_boxes.bodies_in(box, filter)
  local found = {}
  for _, body in ipairs(wend.in_box(box.x, box.y, box.width, box.height, filter)) do
    if not hurt_boxes.of(body) then found[#found + 1] = body end
  end
  for _, body in ipairs(hurt_boxes.near(box, filter)) do
    if hurt_boxes.overlap(box, assert(hurt_boxes.of(body))) then found[#found + 1] = body end
  end
  return found
end

---@param body Entity
---@param from Entity|Vector
---@return Side
local function side_toward(body, from)
  local x, y = wend.vector(body.facing)
  local dx, dy = from.x - body.x, from.y - body.y
  local ahead, right = dx * x + dy * y, dy * x - dx * y
  if math.abs(ahead) >= math.abs(right) then return ahead >= 0 and "front" or "back" end
  return right > 0 and "right" or "left"
end

--- What a fighter multiplies a blow's damage by, for where it lands. Nil where it is guarded.
---@param body Entity
---@param skill Skill
---@param from Entity|Vector
---@param box? Box What the blow covers.
---@return number?
function hurt_boxes.share(body, skill, from, box)
  local combat = assert(body.combat)
  local guarded, weak = combat.guarded_sides, combat.weak_points
  if not (guarded or weak or body._shielded) then return 1 end
  local side = side_toward(body, from)
  for _, point in ipairs(weak or NONE) do
    local is_there = not point.box or box and hurt_boxes.overlap(box, placed(body, point.box))
    if is_there and (point.side or side) == side then return point.takes or 2 end
  end
  if skill.element == "blast" or body.state == "stunned" then return 1 end
  for _, sides in ipairs { guarded or NONE, body._shielded and SHIELD or NONE } do
    for _, each in ipairs(sides) do
      if each == side then return nil end
    end
  end
  return 1
end

return hurt_boxes
