-- Statuses on the map: their turns pass by the clock, they tint the sprite, and some stun.
local attacks = require "wend.combat.attacks"
local fighters = require "wend.combat.fighter"
local harm = require "wend.combat.harm"
local rules = require "wend.combat.rules"

local conditions = {}

wend._passing("_turns")

---@param self Entity
---@return boolean
function conditions.is_stunned(self)
  return self._fighter ~= nil and fighters.from_statuses(self._fighter, "stuns") or false
end

--- Each status has a clock of its own, so that its first turn is a whole one.
---@param self Entity
---@param status string
local function pass_turns(self, status)
  while true do
    wend.wait(rules.get("turn_seconds"))
    local fighter = self.alive and wend.fighter(self)
    if not (fighter and fighter.statuses[status]) then return end
    if not wend.input.locked then harm.drain(self, fighters.age_status(fighter, status)) end
    if not fighter.statuses[status] then return end
  end
end

---@param self Entity
---@param gained? string
local function refresh(self, gained)
  local fighter = wend.fighter(self)
  if not fighter then return end
  local tint = fighters.from_statuses(fighter, "tint")
  if self.sprite and (tint or self._own_tint) then
    local own = self._own_tint or self.sprite.tint
    self.sprite.tint, self._own_tint = tint or own, tint and own
  end
  if not conditions.is_stunned(self) then
    if self.state == "stunned" then self.state = "idle" end
  elseif (attacks.FREE[self.state] or self.state == "attack") and self.states.stunned then
    self.state = "stunned"
  end
  local clocks = self._turns or {}
  self._turns = clocks
  for status in pairs(fighter.statuses) do
    if status == gained and clocks[status] then clocks[status]:cancel() end
    if status == gained or not (clocks[status] and clocks[status]:active()) then
      clocks[status] = wend.start(function() pass_turns(self, status) end, harm.LASTING)
    end
  end
end

wend.on("status", function(self, status, has_it) refresh(self, has_it and status or nil) end)

wend.on("restored", function(self)
  if self.alive and self._kept and self._kept.fighter then refresh(self) end
end)

return conditions
