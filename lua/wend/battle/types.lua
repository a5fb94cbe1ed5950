-- The shapes of what turn-based battles take and give.

---@class Settings
---@field battle? Encounter What every battle has, where it does not say otherwise.
---@field battles? table<string, Encounter> Battles by name, for enemies, zones and scripts.

--- A battle to be fought. Its enemies are its list items, or `enemies`.
---@class Encounter
---@field enemies? (string|Entity)[] Up to eight prefabs with a `combat` component, or entities as they now are.
---@field order? "rounds"|"gauges" One turn each by agility, the default; or gauges that agility fills.
---@field first? "party"|"enemies" That side takes the other by surprise.
---@field flee? number|false The chance to get away, or false for none; the party's share of agility by default.
---@field can_lose? boolean A defeat is not the game's end: everyone gets up with 1 health.
---@field max_turns? integer It is a draw after this many; 1000 by default.
---@field backdrop? File Fills the view. A map's property `battle_backdrop` comes before game.lua's `battle`.
---@field music? File Played until it ends.
---@field sounds? table<string, File> For start, hit, miss, heal, fall, flee and win.

--- How a battle ended.
---@alias Outcome "won"|"lost"|"fled"|"drawn"

--- A battle in progress.
---@class Battle
---@field encounter Encounter With its defaults filled in.
---@field party Fighter[] The fallen too.
---@field enemies Fighter[] The fallen too.
---@field round integer From 1. By gauges, one more than the fewest turns that anyone standing has had.
---@field turns integer Taken so far, by all.
---@field bag table<string, integer> The items that can be used, and how many are left.
---@field outcome? Outcome Set it to end the battle.

---@class Fighter
---@field turns? integer In a battle, how many it has begun.
---@field gauge? number In a battle by gauges, from 0 to 1000.
---@field gone? boolean It has fled from a battle.

--- What a fighter does with its turn: one of `skill`, `item`, `guard` and `flee`, or none to pass.
---@class Choice
---@field skill? string|Skill With too little mana, it attacks instead.
---@field item? string One with an `effect`.
---@field target? Fighter One is picked where it is missing or has fallen.
---@field guard? boolean It takes half damage until its next turn.
---@field flee? boolean The party may get away. An enemy always does, and leaves no reward.

---@class SimulationOptions
---@field times? integer 1000 by default.
---@field party? (string|Entity)[] The present party by default, as it now is.
---@field level? integer Puts each member at this level, with full health.
---@field choose? (fun(self: Fighter, battle: Battle): string|Choice|nil, Fighter?) The party's turns.

---@class Odds
---@field won integer Battles.
---@field lost integer Battles.
---@field fled integer Battles.
---@field drawn integer Battles.
---@field win_rate number From 0 to 1.
---@field turns number In the average battle.
