-- What a skill does to a fighter, on the map or in a battle.
local rounding = require "wend.rounding"
local rules = require "wend.combat.rules"

local skills = {}
local NONE = {}

--- What came of a skill, for one target.
---@class Impact
---@field target Fighter Whom it was for.
---@field missed? boolean Nothing happened.
---@field damage? integer Before the target's health ran out. Below 0 where an element healed.
---@field critical? boolean The damage was doubled.
---@field healed? integer Health gained.
---@field restored? integer Mana gained.
---@field inflicted string[] Statuses.
---@field cured string[] Statuses.

--- Draws no number for what is certain, so that a game without chance leaves the generator alone.
---@param chance number
---@return boolean
function skills.happens(chance)
  return chance >= 1 or (chance > 0 and math.random() < chance)
end

---@param skill Skill
---@return string
function skills.target(skill)
  local helps = skill.heals or skill.restores or skill.cures or skill.revives
  return skill.target or (helps and "ally" or "enemy")
end

---@param skill Skill
---@return boolean
function skills.is_hostile(skill)
  local target = skills.target(skill)
  return target == "enemy" or target == "enemies"
end

--- One that is about statuses or mending does none, unless it says something of its damage.
---@param skill Skill
---@return boolean
local function does_damage(skill)
  if not skills.is_hostile(skill) or skill.power == false then return false end
  local says = skill.power or skill.stat ~= nil or skill.against ~= nil or skill.critical or skill.variance
  return says and true or not (skill.inflicts or skill.cures or skill.heals or skill.restores)
end

--- The default formula: power plus the user's stat, less the target's, and at least 1.
---@param user Fighter
---@param target Fighter
---@param skill Skill
---@return number
function skills.formula(user, target, skill)
  local strength = skill.stat ~= false and user:stat(skill.stat or "attack") or 0
  local armour = skill.against ~= false and target:stat(skill.against or "defense") or 0
  return math.max(1, (skill.power or 0) + strength - armour)
end

---@param user Fighter
---@param target Fighter
---@param skill Skill
---@param share number
---@return integer, boolean
local function roll_damage(user, target, skill, share)
  local damage = (rules.get("damage") or skills.formula)(user, target, skill)
  if type(damage) ~= "number" or damage ~= damage then
    error("combat.damage in game.lua must return a number, got " .. tostring(damage), 0)
  end
  local critical = skills.happens(skill.critical or 0)
  damage = damage * share * (skill.element and target:takes(skill.element) or 1) * (critical and 2 or 1)
  if skill.variance then damage = damage * (1 + skill.variance * (2 * math.random() - 1)) end
  if target.guarding then damage = damage / 2 end
  local whole = rounding.nearest(math.max(-1e9, math.min(damage, 1e9)))
  return damage > 0 and math.max(whole, 1) or whole, critical
end

--- Whether it would change anything for an ally.
---@param skill Skill
---@param target Fighter
---@return boolean
function skills.would_help(skill, target)
  if skill.revives or target.health == 0 then return skill.revives and target.health == 0 or false end
  for _, status in ipairs(skill.cures or NONE) do
    if target.statuses[status] then return true end
  end
  for status in pairs(skill.inflicts or NONE) do
    if not target.statuses[status] then return true end
  end
  return skill.on_hit ~= nil or (skill.heals ~= nil and target.health < target:stat("health"))
    or (skill.restores ~= nil and target.mana < target:stat("mana"))
end

---@param user Fighter
---@param target Fighter
---@param skill Skill
---@param impact Impact
local function mend(user, target, skill, impact)
  if skill.heals or skill.revives then
    local before = target.health
    target.health = before + (skill.heals or 1) + (skill.stat and user:stat(skill.stat) or 0)
    impact.healed = target.health - before
  end
  if skill.restores then
    local before = target.mana
    target.mana = before + skill.restores
    impact.restored = target.mana - before
  end
  for _, status in ipairs(skill.cures or NONE) do
    if target.statuses[status] then table.insert(impact.cured, status) end
    target:cure(status)
  end
end

--- Carries a skill out on one target. Its cost is the caller's to pay.
---@param user Fighter
---@param target Fighter
---@param skill Skill
---@param share? number Multiplies the damage.
---@return Impact
function skills.apply(user, target, skill, share)
  local impact = { target = target, inflicted = {}, cured = {} }
  if (target.health == 0) ~= (skill.revives or false) or not skills.happens(skill.accuracy or 1) then
    impact.missed = true
    return impact
  end
  if does_damage(skill) then
    impact.damage, impact.critical = roll_damage(user, target, skill, share or 1)
    target.health = target.health - impact.damage
  end
  if not impact.damage or target.health > 0 then mend(user, target, skill, impact) end
  for status, chance in pairs(skill.inflicts or NONE) do
    if target.health > 0 and skills.happens(chance * target:takes(status)) then
      target:inflict(status)
      table.insert(impact.inflicted, status)
    end
  end
  if skill.on_hit then skill.on_hit(user, target) end
  return impact
end

return skills
