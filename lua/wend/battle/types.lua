-- The shapes of what turn-based battles take and give.

---@class Settings
---@field battle? EncounterOptions What every battle has, where it does not say otherwise.
---@field battles? table<string, Encounter> Battles by name, for enemies, zones and scripts.

--- A prefab with a `combat` component, or an entity with one, as it now is.
---@alias Combatant PrefabName|Entity

--- A battle to be fought. Its enemies are its list items, or `enemies`.
---@class Encounter: EncounterOptions
---@field [integer] Combatant Up to eight.

--- How a battle is fought and shown.
---@class EncounterOptions
---@field enemies? Combatant[] Up to eight.
---@field order? "rounds"|"gauges" One turn each by agility, the default; or gauges that agility fills.
---@field first? "party"|"enemies" That side takes the other by surprise.
---@field flee? Share|false The chance to get away, or false for none; the party's share of agility by default.
---@field can_lose? boolean A defeat is not the game's end: everyone gets up with 1 health.
---@field max_turns? Count It is a draw after this many; 1000 by default.
---@field backdrop? File Fills the view. A map's property `battle_backdrop` comes before game.lua's `battle`.
---@field music? File Played until it ends.
---@field sounds? table<"start"|"hit"|"miss"|"heal"|"fall"|"flee"|"win", File> Played as each happens.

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
---@field skill? SkillName|Skill With too little mana, it attacks instead.
---@field item? ItemName One with an `effect`.
---@field target? Fighter One is picked where it is missing or has fallen.
---@field guard? boolean It takes half damage until its next turn.
---@field flee? boolean The party may get away. An enemy always does, and leaves no reward.

---@class SimulationOptions
---@field times? Count 1000 by default.
---@field party? Combatant[] The present party by default, as it now is.
---@field level? Count Puts each member at this level, with full health.
---@field choose? (fun(self: Fighter, battle: Battle): string|Choice|nil, Fighter?) The party's turns.

---@class Odds
---@field won integer Battles.
---@field lost integer Battles.
---@field fled integer Battles.
---@field drawn integer Battles.
---@field win_rate number From 0 to 1.
---@field turns number In the average battle.
