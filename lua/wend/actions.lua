-- What the buttons do for whoever leads the party, while it stands or walks.
local steering = require "wend.combat.steering"

---@class Entity
---@field keeps_facing? boolean It does not turn to whoever talks to it.

local actions = {}

---@param self Entity
---@return Entity?
local function load_of(self)
  return self.carried and self.carried.alive and self.carried or nil
end

--- Someone who is talked to stops, and turns to listen.
---@param self Entity
---@param other Entity
local function address(self, other)
  if other._mind then steering.halt(other) end
  if other.walker and not other.keeps_facing then other:face(self) end
  other:send("interact", self)
end

--- Throws what it carries, or else talks to, opens or reads what it faces.
---@param self Entity
function actions.confirm(self)
  if load_of(self) then return actions.use(self) end
  -- Followers are always close by, so they come last.
  local follower
  for _, other in ipairs(self:ahead()) do
    if other.on_interact then
      if not wend.party.has(other) then return address(self, other) end
      follower = follower or other
    end
  end
  if follower then address(self, follower) end
end

--- Throws what it carries, or else lifts what it faces.
---@param self Entity
function actions.use(self)
  if load_of(self) then
    self:throw()
    return
  end
  for _, other in ipairs(self:ahead(4)) do
    if other.liftable and not other.jumping then return self:lift(other) end
  end
end

--- Uses its weapon, where it has one and its hands are free.
---@param self Entity
function actions.attack(self)
  local fighter = wend.fighter(self)
  if fighter and fighter:weapon() and not load_of(self) then self:attack() end
end

return actions
