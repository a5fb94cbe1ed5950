-- Looks the game's rules up, and gives their defaults.
local rules = {}

local NONE = {}
local STATS = { health = 1, mana = 0, attack = 1, defense = 0, magic = 0, agility = 10 }
local SKILLS = { attack = {} }
local DEFAULTS = { turn_seconds = 1, hit_stop = 0.05, faint_seconds = 5 }
local LAST_LEVEL = 99

--- A key of game.lua's `combat`.
---@param key string
---@return any
function rules.get(key)
  local value = (wend.settings.combat or NONE)[key]
  if value == nil then return DEFAULTS[key] end
  return value
end

--- The sorted keys of some tables.
---@param ... table?
---@return string[]
function rules.names(...)
  local names = {}
  for index = 1, select("#", ...) do
    for name in pairs(select(index, ...) or NONE) do names[#names + 1] = tostring(name) end
  end
  table.sort(names)
  return names
end

--- Says that there is no such thing, and which was probably meant.
---@param kind string
---@param name any
---@param names string[]
---@return string
function rules.unknown(kind, name, names)
  local nearest = wend.suggest(tostring(name), names)
  return ('no %s "%s"%s'):format(kind, name, nearest and ('; did you mean "%s"?'):format(nearest) or "")
end

---@return string[]
function rules.stat_names() return rules.names(STATS, rules.get("stats")) end

---@return string[]
function rules.skill_names() return rules.names(SKILLS, wend.settings.skills) end

---@param name string
---@return number
function rules.default_stat(name)
  return (rules.get("stats") or NONE)[name] or STATS[name] or error(rules.unknown("stat", name, rules.stat_names()), 0)
end

--- A skill from its name or itself; from true, the plain attack; from a number, a blow of that power.
---@param skill string|number|boolean|Skill
---@return Skill
function rules.skill(skill)
  if type(skill) == "table" then return skill end
  if type(skill) == "number" then return { power = skill, stat = false } end
  local name = skill == true and "attack" or skill
  return (wend.settings.skills or NONE)[name] or SKILLS[name]
    or error(rules.unknown("skill", name, rules.skill_names()), 0)
end

---@param name string
---@return Status
function rules.status(name)
  local all = wend.settings.statuses or NONE
  return all[name] or error(rules.unknown("status", name, rules.names(all)), 0)
end

---@param name string
---@return table
function rules.item(name) return wend.inventory.definition(name) end

--- What the player reads for something with that key: its `name`, or else "Giant bat" for "giant_bat".
---@param name string
---@param thing table
---@return string
function rules.title(name, thing)
  return wend.translate(thing.name or (name:gsub("_", " "):gsub("^%l", string.upper)))
end

--- The total experience that a level takes; nil past the last.
---@param level integer
---@return integer?
function rules.experience_for(level)
  if level <= 1 then return 0 end
  local levels = rules.get("levels")
  if levels then return levels[level - 1] end
  return level <= LAST_LEVEL and 5 * level * (level - 1) or nil
end

return rules
