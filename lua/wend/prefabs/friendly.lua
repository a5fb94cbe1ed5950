-- Someone who is on the party's side. It stands still unless it is given a routine.
local routines = require "wend.routines"

return {
  extends = "character",
  fields = {
    wander = { type = "number", default = 0, description = "It strolls up to this far from where it began." },
    patrol = { type = "path", description = "It walks this, to and fro or round." },
    patrol_pause = { type = "number", default = 0, description = "The seconds it waits at each point." },
    follows = { type = "entity", description = "It keeps near this entity, without joining the party." },
  },
  collider = { type = { "sprite", "collidable", "character", "friendly" } },
  states = {
    any = {
      on_spawn = function(self) self:start_routine() end,
    },
  },
  on_routine = routines.run,
}
