-- What happens on the map when health runs out, or comes back.
local game_over = require "wend.combat.game_over"
local harm = require "wend.combat.harm"
local rewards = require "wend.combat.rewards"
local rules = require "wend.combat.rules"
local ticks = require "wend.ticks"

local death = {}

local FADE_TICKS = 24

--- The party earns nothing by what others or the ground did alone.
---@param self Entity
---@return _Rewards
local function reward(self)
  local won = rewards.roll { wend.fighter(self) }
  if self._last_blow and self._last_blow.side == "party" then rewards.grant(won) end
  return won
end

---@param self Entity
local function announce(self)
  local by = self._last_blow and self._last_blow.by
  self:send("die", by and by.alive and by or nil)
end

--- The end of anyone outside the party. `on_die` may spare it, by giving it health or adding it to the party.
---@param self Entity
local function perish(self)
  local function is_dying() return self.alive and self._dead and not wend.party.has(self) end
  local animated = self.state == "dead"
  local tick = 0
  ticks.wait_while(function()
    tick = tick + 1
    if not (animated and tick <= FADE_TICKS and is_dying()) then return false end
    if self.sprite and tick > FADE_TICKS / 2 then self.sprite.visible = tick % 4 < 2 end
    return true
  end)
  if not is_dying() then return end
  local place = { x = self.x, y = self.y, floor = self.floor }
  local won = reward(self)
  self:send("vanish")
  self:destroy()
  rewards.drop(won, place)
end

---@param self Entity
local function faint(self)
  if self == wend.party.leader then return wend.game_over() end
  local seconds = rules.get("faint_seconds")
  if not seconds then return end
  wend.wait(seconds)
  if self.alive and self._dead then wend.fighter(self).health = 1 end
end

---@param self Entity
local function lie_down(self)
  self._dead = true
  if self.states and self.states.dead then self.state = "dead" end
  if self._dying then self._dying:cancel() end
  -- The blow that killed has yet to send `hurt`.
  self._dying = wend.start(function()
    wend.wait()
    if not (self.alive and self._dead) then return end
    announce(self)
    if self.alive and self._dead and not wend.party.has(self) then perish(self) end
    if self.alive and self._dead and wend.party.has(self) then faint(self) end
  end, harm.LASTING)
end

---@param self Entity
local function get_up(self)
  self._dead, self._last_blow, self._push = nil, nil, nil
  if self.sprite then self.sprite.visible = true end
  if self.state == "dead" then self.state = "idle" end
  harm.recover(self, self.combat.recovery or (wend.party.has(self) and 1 or 0))
  self:send("revive")
end

wend.on("health", function(self, health)
  if not self.alive then return end
  if health == 0 and not self._dead then
    lie_down(self)
  elseif health > 0 and self._dead then
    get_up(self)
  end
end)

-- A game that was saved while someone lay fainted.
wend.on("start", function()
  for _, member in ipairs(wend.party.members) do
    local fighter = wend.fighter(member)
    if fighter and fighter.health == 0 then
      if member == wend.party.leader then fighter.health = 1 else lie_down(member) end
    end
  end
end)

--- The `dead` state of a character.
death.state = {
  animation = "faint",
  steers = false,
  on_enter = function(self)
    self:stop()
    self:throw(0)
    self._was_solid, self.collider.solid = self.collider.solid, false
  end,
  on_update = harm.slide,
  on_leave = function(self) self.collider.solid = self._was_solid end,
  on_unsafe_ground = false,
}

--- One that a pit takes is defeated too, but its drops go down with it.
---@param self Entity
function death.by_falling(self)
  if self.state ~= "fall" or not self.combat or self._dead or wend.party.has(self) then return end
  self._dead = true
  announce(self)
  reward(self)
end

local is_over = false

--- Sends `game_over`, and runs game.lua's `combat.game_over` or else the module wend.combat.game_over.
function wend.game_over()
  if is_over then return end
  is_over = true
  wend.start(function()
    local _ <close> = setmetatable({}, { __close = function() is_over = false end })
    wend.emit("game_over")
    local ending = rules.get("game_over") or game_over
    ending()
  end, harm.LASTING)
end

return death
