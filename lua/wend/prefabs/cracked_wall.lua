-- A piece of wall that a blast breaks, for good.
local kit = require "wend.dungeon.kit"

return {
  fields = {
    broken_by = { type = "element", description = "The element of the blows that break it; blast if it is blank." },
    debris = { type = "color", default = "#9a948c", description = "The colour of its pieces." },
  },
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  persistent = true,
  on_hit = function(self, _, skill)
    if skill.element ~= (kit.field(self, "broken_by") or "blast") then return end
    kit.sound("secret")
    kit.burst(self, self.debris, 24)
    self:destroy()
  end,
}
