-- Blocks the way until it is sent `open`. Its states, and its animations, are "closed" and "open".
-- For a lock, give it an `on_interact` that sends `open`. A persistent one stays as it was left.

---@param self Entity
---@return boolean
local function is_clear(self)
  local box = self.box
  for _, body in ipairs(wend.in_box(box.x, box.y, box.width, box.height, { floor = self.floor, except = self })) do
    if body.collider.solid then return false end
  end
  return true
end

---@param self Entity
---@param open boolean
local function set(self, open)
  self.collider.solid = not open
  self._closing = false
  if self.persistent then self.saved.open = open end
end

return {
  fields = { open = { type = "boolean", default = false, description = "It starts open." } },
  collider = { solid = true, type = { "sprite", "collidable" } },
  sprite = {},
  states = {
    closed = { on_enter = function(self) set(self, false) end },
    open = {
      on_enter = function(self) set(self, true) end,
      on_update = function(self)
        -- It never shuts on anyone.
        if self._closing and is_clear(self) then self.state = "closed" end
      end,
    },
  },
  on_spawn = function(self)
    local open = self.open
    if self.persistent and self.saved.open ~= nil then open = self.saved.open end
    self.state = self.state or (open and "open" or "closed")
  end,
  on_open = function(self) self.state, self._closing = "open", false end,
  on_close = function(self) self._closing = true end,
}
