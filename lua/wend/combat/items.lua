-- What items do in a fight, and how one with an `effect` is used on the map.
local fighters = require "wend.combat.fighter"
local rules = require "wend.combat.rules"
local skills = require "wend.combat.skills"

---@class Item
---@field effect? SkillName|Skill What using it does: a skill, at no cost. One that harms is for turn-based battles.
---@field stats? table<StatName, Quantity> Added to the stats of whoever wears it.
---@field takes? table<Harm, Quantity> Multiplies its wearer's `takes`.
---@field weapon? SkillName|Skill Replaces its wearer's `weapon`.
---@field skills? SkillName[] Its wearer knows these.

local items = {}

--- The items whose `can_use` is not the game's own, and holds only on the map.
---@type table<Item, boolean>
local asks_effect = {}

--- Those whom it would do some good.
---@param item Item
---@param target Entity
---@return Fighter[]
local function helped_by(item, target)
  local helped, skill = {}, rules.skill(item.effect)
  for _, each in ipairs(skills.target(skill) == "allies" and wend.party.members or { target }) do
    local fighter = wend.fighter(each)
    local is_suited = each == target or asks_effect[item] or item.can_use(each)
    if fighter and is_suited and not skills.is_hostile(skill) and skills.would_help(skill, fighter) then
      helped[#helped + 1] = fighter
    end
  end
  return helped
end

wend.on("start", function()
  for _, item in pairs(wend.settings.items or {}) do
    if type(item) == "table" and item.effect and not item.use then
      asks_effect[item] = not item.can_use
      item.can_use = item.can_use or function(target) return #helped_by(item, target) > 0 end
      item.use = function(target)
        local skill = rules.skill(item.effect)
        for _, fighter in ipairs(helped_by(item, target)) do skills.apply(fighter, fighter, skill) end
        if skill.sound then wend.sound.play(skill.sound) end
      end
    end
  end
end)

--- Whether the game's own `can_use` lets an item be used on a member, as it now is in a battle.
---@param item string
---@param member Fighter
---@return boolean
function items.suits(item, member)
  local definition = rules.item(item)
  return not definition.can_use or asks_effect[definition] or not not fighters.ask_about(member, definition.can_use)
end

return items
