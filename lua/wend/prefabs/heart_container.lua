-- Picked up once, it raises the most health that the leader can have, and fills it. One that is dropped stays there.
local treasure = require "wend.dungeon.treasure"

return {
  fields = { adds = { type = "count", default = 4, description = "The health that it adds." } },
  collider = { type = { "sprite", "collidable", "item" }, check_against = { "leader" } },
  sprite = {},
  motion = { friction = 400 },
  persistent = true,
  keeps_place = true,
  on_contact = function(self, finder)
    local fighter = wend.fighter(finder)
    if not fighter or fighter.health == 0 then return end
    finder.combat.health = (finder.combat.health or 1) + self.adds
    fighter.health = math.huge
    treasure.celebrate(self, { wend.translate("Your health has grown!") }, true)
  end,
}
