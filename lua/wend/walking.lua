local finally = require "wend.finally"
local reach = require "wend.reach"
local ticks = require "wend.ticks"

wend._passing("_errand")

--- Finds a way and walks it. True on arrival; false where there is none, it stays blocked, or it is sent elsewhere.
---@param x number
---@param y number
---@param options? RouteOptions
---@return boolean
function wend.Entity:walk_to(x, y, options)
  if not self:head_for(x, y, options) then return false end
  local errand = {}
  self._errand = errand
  local mind = self._mind
  if mind then mind.moving, mind.wanted, mind.goal = false, nil, nil end -- Or its `ai` would stop this walk as its own.
  local function is_walking() return self.alive and self._errand == errand and self.route == "walking" end
  local _ <close> = finally(function() if is_walking() then self:stop() end end)
  ticks.wait_while(is_walking)
  return self.alive and self._errand == errand and self.route == "arrived"
end

--- Turns to a direction, or toward an entity or a point.
---@param target Direction|Entity|Vector
function wend.Entity:face(target)
  if type(target) == "string" then
    self.facing = target
  elseif target.x ~= self.x or target.y ~= self.y then
    self.facing = wend.direction(target.x - self.x, target.y - self.y, self.eight_way)
  end
end

--- The pixels between its position and an entity's, or a point.
---@param target Entity|Vector
---@return number
function wend.Entity:distance_to(target)
  local dx, dy = target.x - self.x, target.y - self.y
  return math.sqrt(dx * dx + dy * dy)
end

--- The bodies just ahead of it on its floor and behind no wall, the nearest first. `distance` is 8 pixels by default.
---@param distance? number
---@return Entity[]
function wend.Entity:ahead(distance)
  distance = distance or 8
  local box = self.box
  local dx, dy = wend.vector(self.facing)
  local x, width = box.x + math.min(dx * distance, 0), box.width + math.abs(dx * distance)
  local y, height = box.y + math.min(dy * distance, 0), box.height + math.abs(dy * distance)
  local found = {}
  for _, body in ipairs(reach.among(self, wend.in_box(x, y, width, height, { floor = self.floor, except = self }))) do
    if body.parent ~= self then found[#found + 1] = body end
  end
  local front = { x = self.x + dx * distance, y = self.y + dy * distance }
  table.sort(found, function(a, b) return a:distance_to(front) < b:distance_to(front) end)
  return found
end
