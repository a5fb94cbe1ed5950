-- An arrow or a spell, for a skill's `projectile`. It flies over pits, and past its own side, until something stops it.
-- Then it is sent `impact`, with what it struck or nil, and is destroyed.
local harm = require "wend.combat.harm"
local hurt_boxes = require "wend.combat.hurt_boxes"
local ticks = require "wend.ticks"

---@param self Entity
---@param other? Entity
local function stop(self, other)
  self:send("impact", other and other.alive and other or nil)
  self:destroy()
end

---@param self Entity
---@param other Entity
local function strike(self, other)
  local blow, way = self._blow, self._way
  if not (blow and way) or other == blow.by or (blow.side ~= "none" and harm.side(other) == blow.side) then return end
  local is_fighter, is_solid = harm.is_standing(other), other.collider.solid
  harm.land(blow, other, { x = other.x - way.x, y = other.y - way.y }, self.box)
  if self.alive and (is_fighter and not self.pierces or is_solid and not is_fighter) then stop(self, other) end
end

--- Hurt boxes make no contacts, so a shot looks for those that are near its way. Most shots have none to look for.
---@param self Entity
---@param way Vector
local function watch_hurt_boxes(self, way)
  local dx, dy = way.x * self.range, way.y * self.range
  local x, y = self.x + math.min(dx, 0), self.y + math.min(dy, 0)
  local course = { x = x, y = y, width = math.abs(dx), height = math.abs(dy) }
  local bodies = hurt_boxes.near(course, { floor = self.floor, type = self.collider.check_against })
  if not bodies[1] then return end
  local is_struck = {}
  self._watched = is_struck
  for _, body in ipairs(bodies) do is_struck[body] = false end
  wend.start(function()
    ticks.wait_while(function()
      for _, body in ipairs(bodies) do
        local box = self.alive and body.alive and not is_struck[body] and body:has("collider")
          and (hurt_boxes.of(body) or body.box)
        if box and hurt_boxes.overlap(box, self.box) and self:can_reach(body) then
          is_struck[body] = true
          strike(self, body)
        end
      end
      return self.alive
    end)
  end)
end

return {
  fields = {
    speed = { type = "number", default = 150, description = "Pixels a second." },
    range = { type = "number", default = 192, description = "How far it flies." },
    pierces = { type = "boolean", default = false, description = "It flies on through the fighters that it hits." },
  },
  collider = { width = 6, height = 6, type = { "sprite" }, check_against = { "collidable" } },
  motion = {},
  _is_passing = true, -- Saves leave it out: only a script that is running knows whose shot it is.
  flying = true,
  always_active = true,
  z = 6,
  on_launch = function(self, way)
    self._way = way
    self.velocity = { x = way.x * self.speed, y = way.y * self.speed }
    self.facing = wend.direction(way.x, way.y)
    watch_hurt_boxes(self, way)
    wend.wait(self.range / math.max(self.speed, 1))
    self:destroy()
  end,
  on_contact = function(self, other)
    if not (self._watched and self._watched[other] ~= nil) then strike(self, other) end
  end,
  on_blocked = stop,
}
