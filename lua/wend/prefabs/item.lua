-- Something to pick up, in `on_contact`, or to lift. One that is thrown or knocked into a pit is lost.
local falling = require "wend.falling"

return {
  extends = "collidable",
  fields = { liftable = { type = "boolean", default = false, description = "The leader lifts it with `use`." } },
  collider = { type = { "sprite", "collidable", "item" }, check_against = { "player", "leader" } },
  motion = { friction = 400 },
  states = { fall = { lasts = false, on_enter = falling.thing } },
  on_throw = function(self) self.footing = { margin = 2 } end,
  on_unsafe_ground = falling.begin,
}
