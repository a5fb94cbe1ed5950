-- Characters that look for a target and act by themselves: enemies, followers who fight, and villagers who stroll.
local attacks = require "wend.combat.attacks"
local behaviours = require "wend.combat.behaviours"
local harm = require "wend.combat.harm"
local hazards = require "wend.combat.hazards"
local kept = require "wend.kept"
local steering = require "wend.combat.steering"
local validation = require "wend.combat.validation"

local ai = {}

wend._passing("_mind")

local THINK_TICKS = steering.THINK_TICKS
local LEASH = 112 -- A follower fights only what is this near the leader.
local AREA_BOUND = { lasting = false, while_paused = false }
local NOBODY, ENEMIES = {}, { type = "enemy" }

--- The `ai` component. A function in place of a behaviour's name may wait, and is run again each time that it ends.
---@class Ai
---@field calm? "stand"|"wander"|"patrol"|"follow"|fun(self: Entity) With no target; by default what its fields ask.
---@field alert? "chase"|"flee"|"keep_distance"|"stand"|fun(self: Entity, target: Entity) With one; "chase" by default.
---@field sight? number How far it sees; 80 by default. It keeps sight of a target half as far again.
---@field cone? number The degrees that it sees while calm, about the way that it faces; 360 by default.
---@field memory? number The seconds that it hunts a target that it cannot see; 2 by default.
---@field roam? number How far it wanders from where it began; 48 by default.
---@field pause? number The seconds that it waits at each point of a patrol; 0 by default.
---@field distance? number What "keep_distance" keeps; 64 by default.
---@field rest? number The seconds between its attacks; 1 by default.
---@field skills? string[] The skills that it uses on the map, the favourite first; all that it knows by default.
---@field phases? Phase[] In the order in which they come.

--- Keys of `ai` that replace the present ones when its health drops.
---@class Phase: Ai
---@field below number It begins when health is at most this share.
---@field speed? number Its new speed.

---@class Entity
---@field ai? Ai It acts by itself. `disable("ai")` leaves it to a script.
---@field target? Entity Whom its `ai` is after.
---@field path? Path What its `ai` patrols. A friendly that is made with one needs no `ai`.
---@field follows? Entity Whom its `ai` keeps near. A friendly that is made with one needs no `ai`.

---@param self Entity
---@return table
local function mind_of(self)
  local mind = self._mind
  if not mind then
    mind = { resting = 0, memory = 0 }
    self._mind = mind
  end
  return mind
end

--- Ends the behaviour that it is in the middle of.
---@param self Entity
function ai.interrupt(self)
  local mind = self._mind
  if not mind then return end
  if mind.script then
    mind.script:cancel()
    mind.script, mind.moving = nil, true
  end
  if self.alive then steering.halt(self) end
end

---@param self Entity
---@param target? Entity
local function set_target(self, target)
  local before = self.target
  -- A follower that a load put back without its target has yet to rejoin the line.
  if target == before and (target or not (self._kept and self._kept.has_strayed)) then return end
  self.target = target
  ai.interrupt(self)
  if self.follower then
    if target then self:disable("follower") else self:enable("follower") end
  end
  if self.follower or self._kept then kept(self).has_strayed = self.follower and target and true or nil end
  if not target and self.state == "alert" then self.state = "idle" end
  if not (before and target) then self:send(target and "alert" or "calm", target) end
end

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

--- The enemies that a follower or a friend may go for.
---@param self Entity
---@param near Entity
---@return Entity[]
local function foes_near(self, near)
  if not self.combat then return NOBODY end
  local foes = {}
  for _, body in ipairs(wend.in_box(near.x - LEASH, near.y - LEASH, 2 * LEASH, 2 * LEASH, ENEMIES)) do
    if harm.is_standing(body) and not body.battle and not wend.party.has(body) then foes[#foes + 1] = body end
    if #foes == 16 then break end
  end
  return foes
end

---@param self Entity
---@param mind table
---@param seen? Entity
local function remember(self, mind, seen)
  mind.sees = seen ~= nil
  if seen then
    mind.memory = (self.ai.memory or 2) * 60
    local place = mind.last_seen or {}
    mind.last_seen, place.x, place.y, place.floor = place, seen.x, seen.y, seen.floor
  else
    mind.memory = mind.memory - THINK_TICKS
  end
  local target = self.target
  set_target(self, seen or (target and mind.memory > 0 and target.alive and not target._dead and target or nil))
end

--- Runs a game's own behaviour. One that fails has been logged, and is not tried again.
---@param self Entity
---@param mind table
---@param script function
local function run_script(self, mind, script)
  if mind.script and mind.script:active() then return end
  if mind.script and not mind.finished then mind.broken = script end
  if mind.broken == script then return ai.interrupt(self) end
  mind.finished = false
  mind.script = wend.start(function()
    script(self, self.target)
    mind.finished = true
  end, AREA_BOUND)
end

--- The members of the party who stand, found once in a tick.
---@type Entity[]?
local prey

---@return Entity[]
local function find_prey()
  local members = wend.party.members
  for index = #members, 1, -1 do
    if members[index]._dead then table.remove(members, index) end
  end
  prey = members
  return members
end

---@param self Entity
local function think(self)
  if not self.alive then return end
  local leader, in_party = wend.party.leader, wend.party.has(self)
  if self == leader or wend.input.locked then
    if in_party then set_target(self, nil) end
    return ai.interrupt(self)
  end
  local mind = mind_of(self)
  if mind.in_party ~= in_party then -- It has changed sides.
    if mind.in_party ~= nil then set_target(self, nil) end
    ai.interrupt(self)
    mind.in_party, mind.home = in_party, { x = self.x, y = self.y }
  end
  mind.resting = mind.resting - 1
  local state = self.state
  if not attacks.FREE[state] then return end

  if in_party then
    mind.memory = 0
    remember(self, mind, self:distance_to(leader) < LEASH and look_among(self, foes_near(self, leader)) or nil)
  else
    remember(self, mind, look_among(self, self:is("enemy") and (prey or find_prey()) or foes_near(self, self)))
  end
  local target = self.alive and self.target
  if not self.alive or (in_party and not target) or not attacks.FREE[self.state] then return end

  if target and state ~= "alert" and self.states.alert then self.state = "alert" end
  local behaviour = target and (self.ai.alert or "chase") or self.ai.calm
    or (self.follows and "follow" or self.path and "patrol" or "stand")
  if type(behaviour) == "function" then return run_script(self, mind, behaviour) end
  if self._errand and self.route == "walking" then return end -- A script has sent it somewhere.
  behaviours[behaviour](self, target)
end

--- Lets those think whose turn it is. True where there is more to do next tick.
---@param due? Entity[]
---@return boolean
local function update(due)
  prey = nil
  for index = 1, due and #due or 0 do
    local self = (due --[[@as Entity[] ]])[index]
    -- A task of its own would cost too much, and an error must not stop everyone's thinking.
    local is_fine, problem = pcall(think, self)
    if not is_fine then
      if self.alive then self:disable("ai") end
      wend.start(function() error(problem, 0) end)
    end
  end
  return steering.serve()
end

local serve = wend._minds(update, hazards.touch, THINK_TICKS)
local system

local function start_thinking()
  if not (system and system:active()) then system = wend.system(serve) end
end

wend.on("start", start_thinking)
wend.on("enter", start_thinking) -- After an error.

--- Looks a new character over.
---@param self Entity
function ai.notice(self)
  if (self.path or self.follows) and not self.ai and self:is("friendly") then self.ai = {} end
  validation.inspect(self)
end

wend.on("leave", function()
  for _, member in ipairs(wend.party.members) do
    if member._mind then set_target(member, nil) end
  end
end)

-- A blow from behind, or from afar, gives the attacker away.
wend.on("hurt", function(self, _, by)
  if by and self.alive and self:has("ai") and not self.target and not self._dead and not wend.party.has(self) then
    remember(self, mind_of(self), by)
  end
end)

wend.on("health", function(self, health)
  if not (self.alive and self.ai) then return end
  if health == 0 then return set_target(self, nil), ai.interrupt(self) end
  while self.alive do
    local number = (self._kept and self._kept.phases_begun or 0) + 1
    local phase = (self.ai.phases or {})[number]
    if not phase or health > phase.below * wend.fighter(self):stat("health") then return end
    kept(self).phases_begun = number
    ai.interrupt(self)
    for key, value in pairs(phase) do self.ai[key] = value end
    self.speed = phase.speed or self.speed
    self:send("phase", number + 1)
  end
end)

wend.on("restored", function(self)
  local own = self.alive and self.ai and self._kept
  if not own then return end
  -- A save has the numbers that its phases changed, but not their functions.
  for number = 1, own.phases_begun or 0 do
    for key, value in pairs((self.ai.phases or {})[number] or {}) do
      if type(value) == "function" or type(self.ai[key]) == "function" then self.ai[key] = value end
    end
  end
  if self.target then mind_of(self) end
end)

return ai
