-- A switch that fire turns on, and that then shines. Its states, and its animations, are "off" and "on".
local kit = require "wend.dungeon.kit"
local switches = require "wend.dungeon.switches"
local wiring = require "wend.wiring"

return {
  fields = {
    opens = { type = "entity", description = "A door, or anything else that takes `open` and `close`." },
    lit = { type = "boolean", default = false, description = "It burns from the start." },
    lit_by = { type = "element", description = "The element of the blows that light it; fire if it is blank." },
    off_after = { type = "amount", description = "The seconds after which it goes out; 0 is never." },
  },
  _is_torch = true,
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  light = { radius = 64, color = "#ffb870", flicker = 0.12 },
  state = "off",
  states = {
    off = { on_enter = function(self) self:disable("light") end },
    on = { on_enter = function(self) self:enable("light") end },
  },
  on_spawn = function(self) switches.begin(self, self.lit) end,
  on_restored = function(self) wiring.connect(self, switches.is_on) end,
  on_hit = function(self, _, skill)
    if skill.element == (kit.field(self, "lit_by") or "fire") then switches.set(self, true) end
  end,
  on_reset = switches.reset,
}
