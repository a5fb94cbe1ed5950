-- An arrow or a spell, for a skill's `projectile`. It flies over pits, and past its own side, until something stops it.
-- Then it is sent `impact`, with what it struck or nil, and is destroyed.
local harm = require "wend.combat.harm"

---@param self Entity
---@param other? Entity
local function stop(self, other)
  self:send("impact", other and other.alive and other or nil)
  self:destroy()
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
    wend.wait(self.range / math.max(self.speed, 1))
    self:destroy()
  end,
  on_contact = function(self, other)
    local blow, way = self._blow, self._way
    if not (blow and way) or other == blow.by or (blow.side ~= "none" and harm.side(other) == blow.side) then return end
    local is_fighter, is_solid = harm.is_standing(other), other.collider.solid
    harm.land(blow, other, { x = other.x - way.x, y = other.y - way.y })
    if self.alive and (is_fighter and not self.pierces or is_solid and not is_fighter) then stop(self, other) end
  end,
  on_blocked = stop,
}
