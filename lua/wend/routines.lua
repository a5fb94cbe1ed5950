-- What a friendly does when left alone: wander, patrol or follow. It stands still for a conversation or a cutscene.
local routines = {}

--- Whether it is free to go about its own business.
---@param self Entity
---@return boolean
local function is_free(self)
  return self.awake and not wend.input.locked and not wend.party.has(self) and self.route ~= "walking"
    and (self.state == "idle" or self.state == "walk")
end

--- Walks to a place, but stops short when the player's input is locked or a script sends it elsewhere.
---@param self Entity
---@param x number
---@param y number
---@param within? number
---@return boolean
local function stroll(self, x, y, within)
  if not self:head_for(x, y, { within = within }) then return false end
  local errand = {}
  self._errand = errand
  repeat
    wend.wait(0.1)
    if not self.alive or self._errand ~= errand then return false end
    if wend.input.locked then self:stop() end
  until self.route ~= "walking"
  return self.route == "arrived"
end

---@param self Entity
---@param home Vector
local function wander(self, home)
  local x, y = home.x + (math.random() * 2 - 1) * self.wander, home.y + (math.random() * 2 - 1) * self.wander
  -- Only where it can see, so that it never sets off on a long way round.
  if self:can_move(x - self.x, y - self.y) then stroll(self, x, y) end
  wend.wait(1 + math.random() * 2)
end

--- The index of the point to make for on a lap's given step: round a closed path, to and fro on an open one.
---@param path Path
---@param step integer
---@return integer
local function point_of(path, step)
  local first, last = path[1], path[#path]
  if #path == 1 or (first.x == last.x and first.y == last.y) then return step % math.max(#path - 1, 1) + 1 end
  step = step % (2 * #path - 2)
  return (step < #path and step or 2 * #path - 2 - step) + 1
end

--- Runs a character's routine for as long as it lives and has one. A change to its fields takes effect at once.
---@param self Entity
function routines.run(self)
  local home, step = { x = self.x, y = self.y }, 0
  while self.alive do
    local target, path = self.follows, self.patrol
    if not (target or path or self.wander > 0) then return end
    if not is_free(self) then
      wend.wait(0.5)
    elseif target then
      if target.alive and self:distance_to(target) > 32 and not stroll(self, target.x, target.y, 22) then
        wend.wait(1)
      end
      wend.wait(0.1)
    elseif path and #path > 0 then
      local point = path[point_of(path, step)]
      local arrived = stroll(self, point.x, point.y, 1)
      if arrived or not wend.input.locked then step = step + 1 end
      wend.wait(arrived and self.patrol_pause or 0.5)
    else
      wander(self, home)
    end
  end
end

--- Starts a friendly's routine, after a script has given it `wander`, `patrol` or `follows`.
function wend.Entity:start_routine()
  self:send("routine")
end

return routines
