-- Checks an encounter, and lines its fighters up.
local fighters = require "wend.combat.fighter"
local rules = require "wend.combat.rules"
local shapes = require "wend.combat.shapes"
local validation = require "wend.combat.validation"

local setup = {}

local MOST_ENEMIES = 8
local prefab_name = shapes.name("prefab", wend.prefab_names)

---@type _Shape
local function combatant(value, path, report)
  if type(value) == "userdata" then
    if not (value.alive and value.combat) then report(path .. " is an entity that is gone or has no `combat`") end
    return
  end
  local is_known = true
  prefab_name(value, path, function(message)
    is_known = false
    report(message)
  end)
  local loads, data = pcall(wend.prefab, is_known and value or "enemy")
  if is_known and loads and not data.combat then report(('%s: the prefab "%s" has no `combat`'):format(path, value)) end
end

local SOUNDS = {}
for name in ("start hit miss heal fall flee win"):gmatch("%a+") do SOUNDS[name] = shapes.file end

local encounter_keys = shapes.record({
  enemies = shapes.list(combatant),
  order = shapes.name("order", { "rounds", "gauges" }),
  first = shapes.name("side", { "party", "enemies" }),
  flee = shapes.share, can_lose = shapes.boolean, max_turns = shapes.count,
  backdrop = shapes.file, music = shapes.file, sounds = shapes.record(SOUNDS),
}, function(key) return type(key) == "number" and combatant or nil end)

---@type _Shape
local function encounter_shape(value, path, report)
  encounter_keys(value, path, report)
  local enemies = type(value) == "table" and (value.enemies or value)
  if type(enemies) == "table" and (#enemies == 0 or #enemies > MOST_ENEMIES) then
    report(("%s needs from 1 to %d enemies, and has %d"):format(path, MOST_ENEMIES, #enemies))
  end
end

--- One of game.lua's `battles`, or else a prefab that fights alone.
---@type _Shape
local function battle_name(value, path, report)
  local names = rules.names(wend.settings.battles)
  for _, name in ipairs(wend.prefab_names()) do
    if name == value and not (wend.settings.battles or {})[name] then return combatant(value, path, report) end
    names[#names + 1] = name
  end
  shapes.name("battle or prefab", names)(value, path, report)
end

--- The names in "slimes, bats".
---@param text string
---@return string[]
function setup.names_in(text)
  local names = {}
  for name in text:gmatch("[^,%s]+") do names[#names + 1] = name end
  return names
end

validation.settings.battle = encounter_keys
validation.settings.battles = shapes.map(shapes.string, encounter_shape)
validation.prefab.battle = function(value, path, report)
  if value ~= "" then battle_name(value, path, report) end
end
validation.prefab.battles = function(value, path, report)
  for _, name in ipairs(type(value) == "string" and setup.names_in(value) or {}) do battle_name(name, path, report) end
end

---@param message string
local function refuse(message) error(message, 0) end

--- An encounter with its defaults filled in. A mistake in it is an error.
---@param given string|Encounter
---@return Encounter
function setup.encounter(given)
  if type(given) == "string" then
    battle_name(given, "the battle", refuse)
    given = (wend.settings.battles or {})[given] or { given }
  end
  encounter_shape(given, "battle", refuse)
  local backdrop = wend.area.properties.battle_backdrop
  local of_map = { backdrop = backdrop and backdrop ~= "" and wend.area.file(backdrop) or nil }
  local encounter = { order = "rounds", max_turns = 1000, sounds = {} }
  for _, layer in ipairs { wend.settings.battle or {}, of_map, given } do
    for key, value in pairs(layer) do
      if key == "sounds" then
        for name, file in pairs(value or {}) do encounter.sounds[name] = file end
      elseif type(key) == "string" then
        encounter[key] = value
      end
    end
  end
  encounter.enemies = given.enemies or { table.unpack(given) }
  return encounter
end

--- The fighters of some prefabs and entities.
---@param sources (string|Entity)[]
---@return Fighter[]
function setup.fighters(sources)
  shapes.list(combatant)(sources, "fighters", refuse)
  local line = {}
  for index, source in ipairs(sources) do
    if type(source) == "string" then
      local prefab = wend.prefab(source)
      line[index] = fighters.new(source, prefab.combat == true and {} or prefab.combat, prefab.display_name)
    else
      line[index] = wend.fighter(source)
    end
  end
  return line
end

--- The members who can fight.
---@return Entity[]
function setup.members()
  local members = {}
  for _, member in ipairs(wend.party.members) do
    if member:has("combat") then members[#members + 1] = member end
  end
  if #members == 0 then refuse("a battle needs someone in the party with a `combat` component") end
  return members
end

---@param originals Fighter[]
---@return Fighter[]
local function copies_of(originals)
  local copies, counts, seen = {}, {}, {}
  for _, original in ipairs(originals) do counts[original.id] = (counts[original.id] or 0) + 1 end
  for index, original in ipairs(originals) do
    local copy = fighters.copy(original)
    seen[copy.id] = (seen[copy.id] or 0) + 1
    copy.letter = counts[copy.id] > 1 and string.char(64 + math.min(seen[copy.id], 26)) or nil
    copy.turns, copy.gauge, copies[index] = 0, 0, copy
  end
  return copies
end

--- How many the party carries of each item that can be used in a battle.
---@return table<string, integer>
function setup.bag()
  local bag = {}
  for _, entry in ipairs(wend.inventory.list()) do bag[entry.item] = entry.definition.effect and entry.count or nil end
  return bag
end

--- A battle between copies of these fighters, with a copy of that bag or of the party's.
---@param encounter Encounter
---@param party Fighter[]
---@param enemies Fighter[]
---@param bag? table<string, integer>
---@return Battle
function setup.battle(encounter, party, enemies, bag)
  local battle = { encounter = encounter, party = copies_of(party), enemies = copies_of(enemies), bag = {} }
  for item, count in pairs(bag or setup.bag()) do battle.bag[item] = count end
  battle.round, battle.turns = 1, 0
  return setmetatable(battle, wend.Battle)
end

return setup
