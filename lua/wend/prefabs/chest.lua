-- Opens once, and stays open for good. It `gives` an item or `money`; an `on_open(self, by)` does instead.
-- Its states, and its animations, are "closed" and "open".
local kept = require "wend.kept"
local treasure = require "wend.dungeon.treasure"

---@param self Entity
local function give(self)
  local lines = treasure.give(self)
  if lines[1] then treasure.celebrate(self, lines) end
end

return {
  fields = treasure.fields(),
  _yields = { gives = "on_open", amount = "on_open", money = "on_open" },
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  persistent = true,
  states = { closed = {}, open = {} },
  on_spawn = function(self)
    self.state = self.persistent and self.saved.open and "open" or "closed"
  end,
  on_interact = function(self, by)
    if self.state == "open" then return end
    if self.on_open == give and not treasure.fits(self) then
      return wend.say("You cannot carry any more: %{item}.", { values = { item = wend.inventory.name(self.gives) } })
    end
    self.state = "open"
    if self.persistent then self.saved.open, kept(self).was_opened = true, true end
    self:send("open", by)
  end,
  on_open = give,
  -- Its `on_open` failed, and was taken back.
  on_restored = function(self)
    if self._kept and self._kept.was_opened and not self.saved.open then self.state = "closed" end
  end,
}
