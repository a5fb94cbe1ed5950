-- Fights a battle many times with nobody watching, to tell how hard it is.
local choices = require "wend.battle.choices"
local fighters = require "wend.combat.fighter"
local finally = require "wend.finally"
local setup = require "wend.battle.setup"
local turns = require "wend.battle.turns"

local TURNS_A_TICK = 10000 -- Well within a script's budget.
local TURNS_TO_SET_UP = 4 -- About what it costs to line a battle up.

local spent, spent_in = 0, 0 -- The turns of all calls in one tick.

---@param battle Battle
---@param choose function
---@return _Director
local function unwatched(battle, choose)
  local function consult(fighter, script)
    local choice
    local task = wend.start(function() choice = choices.by_script(script, fighter, battle) end)
    if not task:active() then return choice end
    task:cancel() -- It stopped to speak, and nobody listens.
    return choices.by_default(fighter, battle)
  end
  return { consult = consult, choose = function(fighter) return consult(fighter, choose) end }
end

local function nothing() end

--- Fights one battle, of which nobody hears. What its skills and scripts do to the game's data is then undone.
---@param battle Battle
---@param choose function
---@return Outcome
local function rehearse(battle, choose)
  local _ <close> = wend._borrow_data()
  local emit, log, play = wend.emit, wend.log, wend.sound.play
  local _ <close> = finally(function() wend.emit, wend.log, wend.sound.play = emit, log, play end)
  wend.emit, wend.log, wend.sound.play = nothing, nothing, nothing
  return turns.run(battle, unwatched(battle, choose))
end

---@param taken integer
local function rest_after(taken)
  spent, spent_in = (spent_in == wend.tick and spent or 0) + taken + TURNS_TO_SET_UP, wend.tick
  if spent <= TURNS_A_TICK then return end
  local _ <close> = wend.pause()
  spent = 0
  wend.wait()
end

--- Fights a battle many times at once, on copies of the party and its items. A long run waits a few ticks, paused.
---@param encounter BattleName|Encounter
---@param options? SimulationOptions
---@return Odds
function wend.simulate_battle(encounter, options)
  options = options or {}
  wend._validate(options, "SimulationOptions", "options")
  local found = setup.encounter(encounter)
  local party, enemies = setup.fighters(options.party or setup.members()), setup.fighters(found.enemies)
  for index, member in ipairs(options.level and party or {}) do
    party[index] = fighters.copy(member)
    party[index].level = options.level
    party[index]:restore()
  end
  local times = math.max(options.times or 1000, 1)
  local odds, total, bag = { won = 0, lost = 0, fled = 0, drawn = 0 }, 0, setup.bag()
  for _ = 1, times do
    local battle = setup.battle(found, party, enemies, bag)
    local outcome = rehearse(battle, options.choose or choices.by_default)
    odds[outcome], total = (odds[outcome] or 0) + 1, total + battle.turns
    rest_after(battle.turns)
  end
  odds.win_rate, odds.turns = odds.won / times, total / times
  return odds
end
