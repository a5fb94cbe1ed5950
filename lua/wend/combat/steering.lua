-- Moves a character that thinks only now and then: straight where it can, and by a path where it must.
local steering = {}

--- Each character thinks once in this many ticks.
steering.THINK_TICKS = 12
local LOOKAHEAD = 1.5 * steering.THINK_TICKS / 60

--- Those who wait for a path, oldest first. One is served each tick, however many there are.
local queue, first, last = {}, 1, 0
local idle_ticks = 0
---@type Handle The system that serves them, while there are any.
local server

local way = { x = 0, y = 0 } -- The engine copies a heading, so one table serves for all.

---@param self Entity
---@param dx number
---@param dy number
local function head(self, dx, dy)
  local mind = self._mind
  way.x, way.y = dx, dy
  self.heading, mind.moving, mind.wanted, mind.goal = way, true, nil, nil
end

---@param self Entity
function steering.halt(self)
  local mind = self._mind
  if mind.moving then self:stop() end
  mind.moving, mind.wanted, mind.goal = false, nil, nil
end

--- Walks one way until its next thought, unless a wall or a pit is that near. `pace` is a share of its speed.
---@param self Entity
---@param dx number
---@param dy number
---@param pace? number
---@return boolean
function steering.step(self, dx, dy, pace)
  local length = math.sqrt(dx * dx + dy * dy)
  if length == 0 then return false end
  dx, dy = dx / length * (pace or 1), dy / length * (pace or 1)
  local ahead = self.speed * LOOKAHEAD
  if not self:can_walk_straight(self.x + dx * ahead, self.y + dy * ahead) then return false end
  head(self, dx, dy)
  return true
end

--- Finds the path of whoever has waited longest.
local function serve()
  idle_ticks = math.max(idle_ticks - 1, 0)
  while first <= last and idle_ticks == 0 do
    local self = queue[first]
    queue[first], first = nil, first + 1
    local mind = self._mind
    local wanted = mind.wanted
    mind.queued, mind.wanted = false, nil
    if wanted and self.alive then
      mind.moving, mind.goal, self._errand = true, wanted, nil
      -- A search that fails is the dearest, so its next waits two seconds, and anyone's a few ticks.
      if not self:head_for(wanted.x, wanted.y, wanted.options) then mind.lost, idle_ticks = 10, 6 end
      break
    end
  end
  if first > last and idle_ticks == 0 then server:cancel() end
end

--- Asks for a path, unless it is getting on along one that leads near enough.
---@param self Entity
---@param x number
---@param y number
---@param options RouteOptions
function steering.travel(self, x, y, options)
  local mind = self._mind
  local goal, pace = mind.goal, options.speed and options.speed / math.max(self.speed, 1)
  local is_walking = goal and self.route == "walking"
  if is_walking and math.abs(goal.x - x) + math.abs(goal.y - y) < 32 then return end
  -- Until its turn comes it goes straight on, for as long as that is safe.
  if not is_walking and not (options.within and steering.step(self, x - self.x, y - self.y, pace)) then
    steering.halt(self)
  end
  if (mind.lost or 0) > 0 then
    mind.lost = mind.lost - 1
    return
  end
  options.rough = true
  mind.wanted = { x = x, y = y, options = options }
  if not mind.queued then
    last, mind.queued = last + 1, true
    queue[last] = self
  end
  if not (server and server:active()) then server = wend.system(serve) end
end

--- Makes for a place or an entity by the cheapest means.
---@param self Entity
---@param target Entity|{x: number, y: number, floor: integer}
function steering.pursue(self, target)
  local x, y = target.x, target.y
  if self.floor == target.floor and self:can_walk_straight(x, y) then
    head(self, x - self.x, y - self.y)
  else
    steering.travel(self, x, y, { within = 20, floor = target.floor })
  end
end

return steering
