-- A tuft that is walked through. A blow cuts it, and it leaves what it `drops` and its `combat.loot`.
local breaking = require "wend.dungeon.breaking"

return {
  fields = breaking.fields("#58a848"),
  collider = { type = { "sprite", "collidable" } },
  sprite = {},
  on_hit = function(self) breaking.shatter(self, "cut") end,
}
