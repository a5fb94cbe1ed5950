-- Blocks the way until it is sent `open`. Its states, and its animations, are "closed" and "open".
-- For a lock, give it an `on_interact` that sends `open`. A persistent one stays as it was left.
local kept = require "wend.kept"

wend._passing("_closing")

---@param self Entity
---@return boolean
local function is_clear(self)
  for _, body in ipairs(self:overlapping()) do
    if body.collider.solid then return false end
  end
  return true
end

---@param self Entity
---@param open boolean
local function set(self, open)
  self.collider.solid = not open
  if self.persistent then self.saved.open = open end
end

--- It never shuts on anyone.
---@param self Entity
local function close(self)
  if self._closing then self._closing:cancel() end
  self._closing = wend.start(function()
    while self.alive and self.state == "open" do
      kept(self).is_closing = not is_clear(self) or nil
      if self._kept.is_closing then wend.wait() else self.state = "closed" end
    end
  end)
end

return {
  fields = { open = { type = "boolean", default = false, description = "It starts open." } },
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  states = {
    closed = { on_enter = function(self) set(self, false) end },
    open = { on_enter = function(self) set(self, true) end },
  },
  on_spawn = function(self)
    local open = self.open
    if self.persistent and self.saved.open ~= nil then open = self.saved.open end
    self.state = self.state or (open and "open" or "closed")
  end,
  on_open = function(self)
    if self._closing then self._closing:cancel() end
    if self._kept then self._kept.is_closing = nil end
    self.state = "open"
  end,
  on_close = close,
  on_restored = function(self)
    if self._kept and self._kept.is_closing then close(self) end
  end,
}
