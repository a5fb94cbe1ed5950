-- Opens once, and stays open for good. Give it an `on_open(self, by)` for what is inside.
-- Its states, and its animations, are "closed" and "open".
local kept = require "wend.kept"

return {
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  persistent = true,
  states = { closed = {}, open = {} },
  on_spawn = function(self)
    self.state = self.persistent and self.saved.open and "open" or "closed"
  end,
  on_interact = function(self, by)
    if self.state == "open" then return end
    self.state = "open"
    if self.persistent then self.saved.open, kept(self).was_opened = true, true end
    self:send("open", by)
  end,
  -- Its `on_open` failed, and was taken back.
  on_restored = function(self)
    if self._kept and self._kept.was_opened and not self.saved.open then self.state = "closed" end
  end,
}
