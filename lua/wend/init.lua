-- The standard library. A game replaces any of these modules by having a file at the same path.

require "wend.settings"

require "wend.types"

require "wend.timers"

require "wend.inventory"

require "wend.quests"

require "wend.drawing"
require "wend.gui"
require "wend.dialogue"
require "wend.screens.adventure_log"
require "wend.screens.ticker"
require "wend.screens.inventory"
require "wend.screens.equipment"
require "wend.screens.shop"
require "wend.screens.journal"

require "wend.preferences"

require "wend.saves"
require "wend.screens.options"
require "wend.screens.slots"
require "wend.screens.pause"
require "wend.screens.title"

require "wend.walking"

require "wend.effects"

require "wend.cutscenes"

require "wend.routines"

require "wend.footsteps"
require "wend.ledges"

require "wend.carrying"

require "wend.combat"

require "wend.battle"

require "wend.scenarios"

require "wend.testing"
