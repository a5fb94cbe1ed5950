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

---@param self Entity
local function pass_turns(self)
  while true do
    wend.wait(rules.get("turn_seconds"))
    local fighter = self.alive and wend.fighter(self)
    if not fighter or not next(fighter.statuses) then return end
    if not wend.input.locked then harm.drain(self, (fighters.age_statuses(fighter))) end
    if not next(fighter.statuses) then return end
  end
end

---@param self Entity
local function refresh(self)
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
  if next(fighter.statuses) and not (self._turns and self._turns:active()) then
    self._turns = wend.start(function() pass_turns(self) end, harm.LASTING)
  end
end

wend.on("status", refresh)

wend.on("restored", function(self)
  if self.alive and self._kept and self._kept.fighter then refresh(self) end
end)

return conditions
