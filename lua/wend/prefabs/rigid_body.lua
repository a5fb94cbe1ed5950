-- A solid thing that is pushed, takes impulses and falls into pits.
local falling = require "wend.falling"

return {
  extends = "collidable",
  fields = { liftable = { type = "boolean", default = false, description = "The leader lifts it with `use`." } },
  collider = { solid = true, type = { "sprite", "collidable", "rigid_body" } },
  motion = { friction = 400 },
  pushable = {},
  -- The margin lets a crate drop into a pit of its own size.
  footing = { margin = 2 },
  state = "idle",
  states = {
    idle = { on_unsafe_ground = falling.begin },
    fall = { lasts = false, on_enter = falling.thing },
  },
}
