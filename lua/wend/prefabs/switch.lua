-- A plate that is on while the leader or a rigid body stands on it, or a lever that `confirm` throws.
-- Its states, and its animations, are "off" and "on". It sends `switch`, with true or false.
local wiring = require "wend.wiring"

---@param self Entity
---@return boolean
local function is_on(self) return self.state == "on" end

---@param self Entity
---@param on boolean
local function set(self, on)
  local state = on and "on" or "off"
  if self.state == state or (self.stays and not on) then return end
  self.state = state
  if self.persistent then self.saved.on = on and (self.stays or self.lever) end
  wiring.signal(self, is_on)
  self:send("switch", on)
end

---@param self Entity
local function weigh(self)
  local box = self.box
  local filter = { type = self.collider.check_against, floor = self.floor }
  local pressed, touches = false, {}
  for _, body in ipairs(self:overlapping(filter.type)) do touches[body] = true end
  local x, y = box.x + box.width / 4, box.y + box.height / 4
  for _, body in ipairs(wend.in_box(x, y, box.width / 2, box.height / 2, filter)) do
    pressed = pressed or touches[body] and not body.airborne or false
  end
  set(self, pressed)
end

--- Looks only while something is near: each tick while it is off, and a few times a second under a weight.
---@param self Entity
local function watch(self)
  if self.lever then return end
  repeat
    weigh(self)
    if self.alive and self.stays and self.state == "on" then return end
    wend.wait(self.alive and self.state == "on" and 0.1 or 0)
  until not self.alive or #self:contacts() == 0
  if self.alive then weigh(self) end
end

return {
  fields = {
    opens = { type = "entity", description = "A door, or anything else that takes `open` and `close`." },
    stays = { type = "boolean", default = false, description = "Once on, it stays on." },
    lever = { type = "boolean", default = false, description = "It is worked with `confirm`, not by weight." },
  },
  collider = { type = { "sprite", "collidable" }, check_against = { "leader", "rigid_body" } },
  sprite = { layer = "ground" },
  state = "off",
  states = { off = {}, on = {} },
  on_contact = watch,
  on_spawn = function(self)
    if not self.lever then self.on_interact = false end
    if self.persistent and self.saved.on then
      self.state = "on"
      wiring.signal(self, is_on)
    end
    wiring.connect(self, is_on)
  end,
  -- Whatever weighed on it may not be back.
  on_restored = function(self)
    wiring.connect(self, is_on)
    if self.lever or self.stays or self.state ~= "on" then return end
    wend.wait(0.1)
    if self.alive and not self:contacts()[1] then weigh(self) end
  end,
  on_interact = function(self) set(self, self.state == "off") end,
}
