-- Whom a character with `ai` sees, and goes for.
local harm = require "wend.combat.harm"
local steering = require "wend.combat.steering"

local senses = {}

local LEASH = 112 -- A follower fights only what is this near the leader.
local NOBODY, ENEMIES = {}, { type = "enemy" }
local others_of_type = { type = "enemy" }

---@param self Entity
---@param other Entity
---@return boolean
local function is_in_cone(self, other)
  local cone = self.ai.cone
  if not cone or self.target then return true end
  local dx, dy = wend.vector(self.facing)
  return (other.x - self.x) * dx + (other.y - self.y) * dy >= self:distance_to(other) * math.cos(math.rad(cone / 2))
end

--- The nearest of these that it sees.
---@param self Entity
---@param others Entity[]
---@return Entity?
local function look_among(self, others)
  if not others[1] then return nil end
  local range = (self.ai.sight or 80) * (self.target and 1.5 or 1)
  local x, y, hidden = self.x, self.y, nil
  while true do -- A look costs far more than a distance, so the nearest is tried first.
    local least, nearest = range * range, nil
    for index = 1, #others do
      local other = others[index]
      local dx, dy = other.x - x, other.y - y
      local squared = dx * dx + dy * dy
      if squared <= least and not (hidden and hidden[other]) then least, nearest = squared, other end
    end
    if not nearest or (is_in_cone(self, nearest) and self:can_see(nearest)) then return nearest end
    hidden = hidden or {}
    hidden[nearest] = true
  end
end

---@param self Entity
---@param near Entity
---@return Entity[]
local function foes_near(self, near)
  if not self.combat then return NOBODY end
  -- Most often there is none, and this way of asking makes no list.
  others_of_type.except = self
  if not wend.nearest(self.x, self.y, (self.ai.sight or 80) * 1.5, others_of_type) then return NOBODY end
  local foes = {}
  for _, body in ipairs(wend.in_box(near.x - LEASH, near.y - LEASH, 2 * LEASH, 2 * LEASH, ENEMIES)) do
    if harm.is_standing(body) and not body.battle and not wend.party.has(body) then foes[#foes + 1] = body end
    if #foes == 16 then break end
  end
  return foes
end

--- Whom it sees and is to go for. One in the middle of a script of its own keeps to its target while it remembers it.
---@param self Entity
---@param others Entity[]
---@return Entity?
function senses.look(self, others)
  local mind, target = self._mind, self.target
  for _, other in ipairs(mind.script and mind.script:active() and others or NOBODY) do
    if other == target then
      local seen = look_among(self, { target })
      if seen or mind.memory > steering.THINK_TICKS then return seen end
    end
  end
  return look_among(self, others)
end

local prey, prey_tick = NOBODY, nil

--- The members of the party who stand, found once in a tick.
---@return Entity[]
function senses.prey()
  local tick = wend.tick
  if tick == prey_tick then return prey end
  prey, prey_tick = wend.party.members, not wend.fast_forward and tick or nil
  for index = #prey, 1, -1 do
    if prey[index]._dead then table.remove(prey, index) end
  end
  return prey
end

--- The enemies that a follower may go for.
---@param self Entity
---@return Entity[]
function senses.foes_of_follower(self)
  local leader = wend.party.leader
  local foes = foes_near(self, leader)
  return foes[1] and self:distance_to(leader) < LEASH and foes or NOBODY
end

--- Those that a friend outside the party may go for.
---@param self Entity
---@return Entity[]
function senses.foes_of_friend(self) return foes_near(self, self) end

return senses
