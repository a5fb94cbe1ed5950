-- Opens once, and stays open for good. Give it an `on_open(self, by)` for what is inside.
-- Its states, and its animations, are "closed" and "open".
return {
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  persistent = true,
  states = { closed = {}, open = {} },
  on_spawn = function(self)
    self.state = self.save_id ~= "" and self.saved.open and "open" or "closed"
  end,
  on_interact = function(self, by)
    if self.state == "open" then return end
    self.state = "open"
    if self.save_id ~= "" then self.saved.open = true end
    self:send("open", by)
  end,
}
