-- A skill's `animation` on the map, which its user's sheet must have.
local rules = require "wend.combat.rules"

local poses = {}

local told = {}

---@param skill Skill
---@param sheet string
---@param user? string
---@return string
local function complaint(skill, sheet, user)
  local name = "a skill"
  for key, each in pairs(wend.settings.skills or {}) do
    if each == skill then name = ('the skill "%s"'):format(key) end
  end
  return ('%s has no animation "%s", which %s of "%s" plays; add it, or change the skill\'s `animation`')
    :format(sheet, skill.animation, name, user)
end

--- Plays it. Where the sheet lacks it, that is logged once, and the skill happens all the same.
---@param self Entity
---@param skill Skill
function poses.take(self, skill)
  if pcall(function() self.sprite.animation = skill.animation end) then return end
  local message = complaint(skill, self.sprite.sheet, self.name ~= "" and self.name or self.prefab)
  if not told[message] then wend.log_error(message) end
  told[message] = true
end

---@param sheet SheetFacts
---@param animation string
---@return boolean
local function has_animation(sheet, animation)
  for name in pairs(sheet.animations) do
    if name == animation or name:sub(1, #animation + 1) == animation .. "_" then return true end
  end
  return false
end

--- Looks at the skills that a character is sure to use on the map. A battle does without a missing animation.
---@param data table
---@param name string
---@param report fun(message: string)
local function check(data, name, report)
  local base = data.extends and wend.prefab(data.extends) or {}
  local sprite, combat, ai = data.sprite or base.sprite, data.combat or base.combat, data.ai or base.ai
  if not (ai or name == "hero") or data.battle or not (sprite and sprite.sheet and combat) then return end
  local sheet = wend.sheet(sprite)
  local used = { table.unpack(ai and (ai.skills or combat.skills) or {}) }
  used[#used + 1] = combat.weapon or nil
  for _, each in ipairs(used) do
    local skill = rules.skill(each)
    if skill.animation and not has_animation(sheet, skill.animation) then
      report(complaint(skill, sprite.sheet, name))
    end
  end
end

-- Data that is wrong in any other way is reported by other checks.
wend.on("check", function(report)
  local hero = wend.settings.hero
  pcall(function() check(type(hero) == "table" and hero or wend.prefab(tostring(hero)), "hero", report) end)
  for _, name in ipairs(wend.prefab_names()) do
    if name ~= hero and name ~= "hero" then pcall(function() check(wend.prefab(name), name, report) end) end
  end
end)

return poses
