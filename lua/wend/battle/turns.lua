-- The rules of a turn-based battle. They know nothing of the screen, and change nothing but the battle's own copies.
local choices = require "wend.battle.choices"
local fighters = require "wend.combat.fighter"
local rules = require "wend.combat.rules"
local skills = require "wend.combat.skills"

local turns = {}

turns.FULL_GAUGE = 1000

--- What a turn came to.
---@class Deed
---@field kind "skill"|"item"|"guard"|"flee"|"pass"|"stunned"|"statuses" "statuses" is their toll at the turn's end.
---@field user Fighter Whose turn it is.
---@field key? string The skill's or the item's.
---@field skill? Skill Or the item's effect.
---@field targets Fighter[] Whom it is for.
---@field impacts Impact[] Filled in once it is done.
---@field escaped? boolean For "flee", once it is done.

--- Whoever watches a battle, and speaks for the party. Each function may wait.
---@class _Director
---@field choose fun(fighter: Fighter): Choice? A member's turn.
---@field consult fun(fighter: Fighter, script: function): Choice? Runs a `choose`. Nil where it failed.
---@field fill? fun(ticks: integer, tick: function) Lets that much time pass, calling `tick` for each.
---@field before? fun(deed: Deed) It is about to be done.
---@field after? fun(deed: Deed) It is done.

---@param battle Battle
local function judge(battle)
  if battle.outcome then return end
  if #choices.among(battle.party) == 0 then
    battle.outcome = "lost"
  elseif #choices.among(battle.enemies) == 0 then
    battle.outcome = "won"
  end
end

---@param side Fighter[]
---@return number
local function mean_agility(side)
  local standing, sum = choices.among(side), 0
  for _, fighter in ipairs(standing) do sum = sum + math.max(fighter:stat("agility"), 1) end
  return sum / #standing
end

--- The chance that the party gets away.
---@param battle Battle
---@return number
function turns.flee_chance(battle)
  local given = battle.encounter.flee
  if given ~= nil then return given or 0 end
  local ours = mean_agility(battle.party)
  return ours / (ours + mean_agility(battle.enemies))
end

---@param battle Battle
---@param user Fighter
---@param choice Choice
---@return Deed
local function plan(battle, user, choice)
  local deed = { kind = "pass", user = user, targets = {}, impacts = {} }
  if choice.guard or choice.flee then
    deed.kind = choice.guard and "guard" or "flee"
  elseif choice.item then
    if choices.is_in_party(battle, user) and (battle.bag[choice.item] or 0) == 0 then return deed end
    deed.kind, deed.key, deed.skill = "item", choice.item, rules.skill(rules.item(choice.item).effect)
  elseif choice.skill then
    local skill = (rules.skill(choice.skill).cost or 0) <= user.mana and choice.skill or "attack"
    deed.kind, deed.skill = "skill", rules.skill(skill)
    deed.key = type(skill) == "string" and skill or "attack"
  end
  if deed.skill then deed.targets = choices.targets(battle, user, deed.skill, choice) end
  if deed.kind == "item" and not deed.targets[1] then deed.kind, deed.key, deed.skill = "pass", nil, nil end
  return deed
end

---@param battle Battle
---@param deed Deed
local function carry_out(battle, deed)
  local user, in_party = deed.user, choices.is_in_party(battle, deed.user)
  if deed.kind == "guard" then
    user.guarding = true
  elseif deed.kind == "flee" then
    deed.escaped = not in_party or skills.happens(turns.flee_chance(battle))
    user.gone = not in_party or nil
    if deed.escaped and in_party then battle.outcome = "fled" end
  elseif deed.kind == "item" and in_party and not rules.item(deed.key).reusable then
    battle.bag[deed.key] = battle.bag[deed.key] - 1
  elseif deed.kind == "skill" then
    user.mana = user.mana - (deed.skill.cost or 0)
  end
  for _, target in ipairs(deed.targets) do table.insert(deed.impacts, skills.apply(user, target, deed.skill)) end
end

--- Runs a part of a turn as a script of its own, so that an error in a game's formula or hook is logged and ends no
--- more than that part.
---@param part function
local function apart(part) wend.start(part):cancel() end

---@param user Fighter
---@param director _Director
local function suffer_statuses(user, director)
  if user.health == 0 or user.gone or not next(user.statuses) then return end
  local damage, over = 0, {}
  for _, status in ipairs(rules.names(user.statuses)) do
    -- One that it has only just given itself begins with its next turn.
    if not user._fresh[status] then damage = damage + fighters.age_status(user, status) end
    if not user.statuses[status] then over[#over + 1] = status end
  end
  local impact = { target = user, inflicted = {}, cured = over }
  local before = user.health
  user.health = before - damage
  impact.damage, impact.healed = damage > 0 and damage or nil, user.health > before and user.health - before or nil
  if director.after then director.after { kind = "statuses", user = user, targets = { user }, impacts = { impact } } end
end

---@param battle Battle
---@param user Fighter
---@param director _Director
local function take_turn(battle, user, director)
  user.guarding, user.turns, battle.turns = nil, user.turns + 1, battle.turns + 1
  user._fresh = {}
  local is_stunned = fighters.from_statuses(user, "stuns")
  local choice
  if not is_stunned and choices.is_in_party(battle, user) then
    choice = director.choose(user)
  elseif not is_stunned then
    choice = director.consult(user, user.combat.choose or choices.by_default)
  end
  judge(battle) -- A script may have ended it.
  if battle.outcome then return end
  local deed = plan(battle, user, choice or {})
  if is_stunned then deed.kind = "stunned" end
  if director.before then director.before(deed) end
  apart(function() carry_out(battle, deed) end)
  if director.after then director.after(deed) end
  judge(battle)
  if not battle.outcome then suffer_statuses(user, director) end
  judge(battle)
  if not battle.outcome and battle.turns >= battle.encounter.max_turns then battle.outcome = "drawn" end
end

--- All who stand, the most agile first; of equals, the party, and then by their places.
---@param battle Battle
---@return Fighter[]
local function by_agility(battle)
  local line, agility = {}, {}
  for _, side in ipairs { battle.party, battle.enemies } do
    for _, fighter in ipairs(choices.among(side)) do
      local place = #line + 1
      agility[fighter] = fighter:stat("agility")
      while place > 1 and agility[line[place - 1]] < agility[fighter] do place = place - 1 end
      table.insert(line, place, fighter)
    end
  end
  return line
end

local orders = {}

---@param battle Battle
---@param director _Director
function orders.rounds(battle, director)
  local first = battle.encounter.first
  while not battle.outcome do
    for _, fighter in ipairs(by_agility(battle)) do
      local is_surprised = first and (first == "party") ~= choices.is_in_party(battle, fighter)
      if fighter.health > 0 and not fighter.gone and not is_surprised then take_turn(battle, fighter, director) end
      if battle.outcome then return end
    end
    battle.round, first = battle.round + 1, nil
  end
end

--- Each gauge gains its fighter's agility in a tick, and time stands still during a turn.
---@param battle Battle
---@param director _Director
function orders.gauges(battle, director)
  for _, fighter in ipairs(battle[battle.encounter.first or ""] or {}) do fighter.gauge = turns.FULL_GAUGE end
  while not battle.outcome do
    local line, rates, soonest, ticks = by_agility(battle), {}, nil, math.huge
    battle.round = math.maxinteger
    for _, fighter in ipairs(line) do
      rates[fighter] = math.max(fighter:stat("agility"), 1)
      local wait = math.ceil((turns.FULL_GAUGE - fighter.gauge) / rates[fighter])
      if wait < ticks then soonest, ticks = fighter, wait end
      battle.round = math.min(battle.round, fighter.turns + 1)
    end
    local function pass(count)
      for _, fighter in ipairs(line) do
        fighter.gauge = math.min(fighter.gauge + rates[fighter] * count, turns.FULL_GAUGE)
      end
    end
    if director.fill then director.fill(ticks, function() pass(1) end) else pass(ticks) end
    take_turn(battle, soonest --[[@as Fighter]], director)
    soonest.gauge = 0
    for _, fighter in ipairs(line) do
      if fighter.health == 0 then fighter.gauge = 0 end
    end
  end
end

--- Fights a battle to its end.
---@param battle Battle
---@param director _Director
---@return Outcome
function turns.run(battle, director)
  judge(battle)
  orders[battle.encounter.order](battle, director)
  return battle.outcome
end

return turns
