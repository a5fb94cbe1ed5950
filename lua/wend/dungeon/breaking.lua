-- Pots and grass: a blow ends them, and they may leave something.
local kit = require "wend.dungeon.kit"
local rewards = require "wend.combat.rewards"
local skills = require "wend.combat.skills"

local breaking = {}

--- The declarations of their fields.
---@param debris Color
---@return table
function breaking.fields(debris)
  return {
    drops = { type = "prefab", description = "What it leaves, such as a heart." },
    chance = { type = "share", default = 1, description = "How likely it is to leave that, from 0 to 1." },
    debris = { type = "color", default = debris, description = "The colour of its pieces." },
  }
end

--- Destroys it, and leaves what it `drops` and its `combat.loot`.
---@param self Entity
---@param sound string
function breaking.shatter(self, sound)
  local won = rewards.roll { wend.fighter(self) }
  if kit.field(self, "drops") and skills.happens(self.chance) then table.insert(won.prefabs, self.drops) end
  local x, y = kit.middle(self)
  local place = { x = x, y = y, floor = self.floor }
  kit.sound(sound)
  kit.burst(self, self.debris, 14)
  rewards.grant(won)
  self:send("vanish")
  self:destroy()
  rewards.drop(won, place)
end

return breaking
