-- What items do in a fight, and how one with an `effect` is used on the map.
local rules = require "wend.combat.rules"
local skills = require "wend.combat.skills"

---@class Item
---@field effect? string|Skill What using it does: a skill, at no cost. One that harms is for turn-based battles.
---@field stats? table<string, number> Added to the stats of whoever wears it.
---@field takes? table<string, number> Multiplies its wearer's `takes`.
---@field weapon? string|Skill Replaces its wearer's `weapon`.
---@field skills? string[] Its wearer knows these.

--- Those whom it would do some good.
---@param skill Skill
---@param target Entity
---@return Fighter[]
local function helped_by(skill, target)
  local helped = {}
  for _, each in ipairs(skills.target(skill) == "allies" and wend.party.members or { target }) do
    local fighter = wend.fighter(each)
    if fighter and not skills.is_hostile(skill) and skills.would_help(skill, fighter) then
      helped[#helped + 1] = fighter
    end
  end
  return helped
end

wend.on("start", function()
  for _, item in pairs(wend.settings.items or {}) do
    if type(item) == "table" and item.effect and not item.use then
      item.can_use = item.can_use or function(target) return #helped_by(rules.skill(item.effect), target) > 0 end
      item.use = function(target)
        local skill = rules.skill(item.effect)
        for _, fighter in ipairs(helped_by(skill, target)) do skills.apply(fighter, fighter, skill) end
        if skill.sound then wend.sound.play(skill.sound) end
      end
    end
  end
end)
