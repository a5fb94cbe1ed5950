-- Anyone who walks. Every character can lead the party, so each has the states that a hero needs.
local actions = require "wend.actions"
local falling = require "wend.falling"
local ledges = require "wend.ledges"

---@param self Entity
---@param action string
local function press(self, action)
  if actions[action] and not self.jumping then actions[action](self) end
end

return {
  extends = "collidable",
  collider = {
    x = -6, y = -4, width = 12, height = 8, solid = true,
    type = { "sprite", "collidable", "character" },
    check_against = { "all", "-item" },
  },
  walker = {},
  footing = {},
  state = "idle",
  states = {
    any = { on_unsafe_ground = falling.begin },
    idle = {
      on_enter = function(self)
        if self.walking then self.state = "walk" end
      end,
      on_walk = "walk",
      on_press = press,
    },
    walk = { on_stop = "idle", on_press = press, on_blocked = ledges.try },
    fall = { steers = false, on_enter = falling.character, on_unsafe_ground = false },
  },
}
