-- It breaks under a blow, or when it is lifted and thrown, and leaves what it `drops` and its `combat.loot`.
local breaking = require "wend.dungeon.breaking"

---@param self Entity
local function smash(self)
  if self.state ~= "fall" and not (self.ground == "pit" and not self.jumping) then breaking.shatter(self, "smash") end
end

return {
  extends = "rigid_body",
  fields = breaking.fields("#b8744c"),
  sprite = {},
  pushable = false,
  liftable = true,
  combat = { thrown = 2 },
  on_hit = smash,
  on_impact = smash,
  on_land = smash,
}
