-- Named starts in mid-game. The engine finds the place and makes the party.

---@class Settings
---@field scenarios? table<string, Scenario> Starts in mid-game, by name, for `--scenario` and for tests.

--- A moment in the game to start from. It skips the title screen.
---@class Scenario
---@field map? File Where it starts; by default where a new game does.
---@field at? string|Vector The place in that map; by default its first spawn.
---@field party? (PrefabName|table)[] The followers' prefabs, instead of those of a new game.
---@field inventory? table What the party carries, instead of what it does in a new game.
---@field money? integer What the party has; by default what it does in a new game.
---@field saved? table Fields of `wend.saved`, instead of a new game's. They are set before the area is entered.
---@field setup? fun() Runs after main.lua, and before the area's `on_enter`.

local scenarios = {}

--- Gives a new game or a scenario what it starts with, before the first area is entered.
---@param scenario Scenario|Start
function scenarios.prepare(scenario)
  for key, value in pairs(scenario.saved or {}) do wend.saved[key] = value end
  for key, value in pairs(scenario.inventory or {}) do
    if type(key) == "string" then wend.inventory.add(key, value) else wend.inventory.add(value) end
  end
  if scenario.money then wend.inventory.earn(scenario.money) end
end

return scenarios
