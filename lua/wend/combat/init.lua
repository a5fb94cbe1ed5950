-- Fighting on the map, and the rules that it shares with turn-based battles.
wend.component("combat")
wend.component("ai")

require "wend.combat.types"
require "wend.combat.fighter"
require "wend.combat.items"
require "wend.combat.harm"
require "wend.combat.attacks"
require "wend.combat.conditions"
require "wend.combat.death"
require "wend.combat.ai"
require "wend.combat.hazards"
