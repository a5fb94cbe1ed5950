-- Finds the mistakes in a game's combat data: for `wend check`, and as errors when the game starts.
local rules = require "wend.combat.rules"
local shapes = require "wend.combat.shapes"

local validation = {}

local amount, count, number, share = shapes.amount, shapes.count, shapes.number, shapes.share
local boolean, text, action = shapes.boolean, shapes.string, shapes.action
local either, list, map, name, record = shapes.either, shapes.list, shapes.map, shapes.name, shapes.record

---@return string[]
local function elements()
  return { table.unpack(type(wend.settings.elements) == "table" and wend.settings.elements or {}) }
end

local prefab = name("prefab", wend.prefab_names)
local stat, skill_name = name("stat", rules.stat_names), name("skill", rules.skill_names)
local status, item = shapes.entry("status", "statuses"), shapes.entry("item", "items")
local takes = map(name("element or status", function()
  local statuses, names = rules.names(wend.settings.statuses), elements()
  return table.move(statuses, 1, #statuses, #names + 1, names)
end), number)

local swing = record { frame = count, reach = amount, width = amount, side = number }
local skill = record {
  name = text, description = text, cost = count,
  target = name("target", { "enemy", "enemies", "ally", "allies", "self" }),
  power = number, stat = stat, against = stat, element = name("element", elements),
  variance = share, critical = share, accuracy = share,
  heals = amount, restores = amount, revives = boolean, inflicts = map(status, share), cures = list(status),
  on_hit = action, animation = text, sound = shapes.file,
  frames = list(either { table = swing, other = count }),
  seconds = amount, reach = amount, width = amount, around = boolean, knockback = amount, cooldown = amount,
  projectile = prefab, count = count, spread = number,
  flourish = record { sheet = shapes.file, animation = text }, own = shapes.table,
}
local any_skill = either { table = skill, other = skill_name }

local loot_keys = record { prefab = prefab, item = item, chance = share, count = count }

---@type _Shape
local function loot(value, path, report)
  loot_keys(value, path, report)
  if type(value) == "table" and not value.item == not value.prefab then
    report(path .. " needs either an `item` or a `prefab`")
  end
end

local combat = record({
  level = count, growth = map(stat, number),
  weapon = any_skill, skills = list(skill_name), learns = map(skill_name, count), takes = takes,
  contact = either { boolean = boolean, number = amount, other = any_skill },
  thrown = either { number = amount, other = any_skill },
  steady = boolean, recovery = amount, experience = count, money = count, loot = list(loot), choose = action,
}, function(key)
  if pcall(rules.default_stat, key) then return amount end
  return nil, rules.stat_names()
end)

--- A game that replaces the module of behaviours may have added some.
local behaviour = either {
  ["function"] = action,
  other = name("behaviour", function() return rules.names((require "wend.combat.behaviours")) end),
}
local AI = {
  calm = behaviour, alert = behaviour, sight = amount, cone = amount, memory = amount, roam = amount,
  pause = amount, distance = amount, rest = amount, skills = list(skill_name),
}
local PHASE = { below = share, speed = amount }
for key, shape in pairs(AI) do PHASE[key] = shape end

---@type _Shape
local function phase(value, path, report)
  record(PHASE)(value, path, report)
  if type(value) == "table" and not value.below then
    report(path .. " needs `below`, the share of health that it begins at")
  end
end
AI.phases = list(phase)

--- The shapes of game.lua's keys, and of a prefab's. Other modules add theirs.
---@type table<string, _Shape>
validation.settings = {
  combat = record {
    stats = map(text, amount), damage = action, levels = list(count), turn_seconds = amount, hit_stop = amount,
    faint_seconds = amount, game_over = action,
  },
  elements = list(text),
  skills = map(text, skill),
  statuses = map(text, record {
    name = text, turns = count, damage = number, stats = map(stat, amount), stuns = boolean, tint = text,
  }),
  items = map(text, record({
    effect = any_skill, stats = map(stat, number), takes = takes, weapon = any_skill, skills = list(skill_name),
  }, shapes.any_key)),
  grounds = map(text, record({ damage = count }, shapes.any_key)),
}

---@type table<string, _Shape>
validation.prefab = {
  combat = either { boolean = boolean, other = combat },
  ai = either { boolean = boolean, other = record(AI) },
}

---@param data table|Entity
---@param place string
---@param report fun(message: string)
local function check_prefab(data, place, report)
  for key, shape in pairs(validation.prefab) do
    if data[key] then shape(data[key], place .. key, report) end
  end
  if data.every and data.spawns and data.spawns ~= "" then prefab(data.spawns, place .. "spawns", report) end
end

---@param report fun(message: string)
local function check_game(report)
  local settings, is_sound = wend.settings, true
  for key, shape in pairs(validation.settings) do
    -- The other checks read these.
    if settings[key] and type(settings[key]) ~= "table" then
      is_sound = false
      shape(settings[key], "game.lua: " .. key, report)
    end
  end
  if not is_sound then return end
  for key, shape in pairs(validation.settings) do
    if settings[key] then shape(settings[key], "game.lua: " .. key, report) end
  end
  if type(settings.hero) == "table" then check_prefab(settings.hero --[[@as table]], "game.lua: hero.", report) end
  for index, member in ipairs(settings.party or {}) do
    if type(member) == "table" then check_prefab(member, ("game.lua: party[%d]."):format(index), report) end
  end
end

---@param report fun(message: string)
local function check_prefabs(report)
  for _, each in ipairs(wend.prefab_names()) do
    -- One that does not load is reported by whatever uses it.
    local loads, data = pcall(wend.prefab, each)
    if loads then check_prefab(data, ('prefab "%s": '):format(each), report) end
  end
end

local raised = {}

--- Logs a mistake as an error, once.
---@param message string
local function raise(message)
  if raised[message] then return end
  raised[message] = true
  wend.log_error(message)
end

--- Checks an entity, since a map or a script may have given it what its prefab has not.
---@param entity Entity
function validation.inspect(entity)
  if (entity.combat or entity.ai or entity.battle or entity.battles) and not wend.party.has(entity) then
    check_prefab(entity, ('prefab "%s": '):format(entity.prefab), raise)
  end
end

wend.on("check", function(report)
  check_game(report)
  check_prefabs(report)
end)

wend.on("start", function()
  check_game(raise)
  -- A game in which the party cannot fight need not load every prefab to start.
  for _, member in ipairs(wend.party.members) do
    if member.combat then return check_prefabs(raise) end
  end
end)

return validation
