-- Switches and spawners that open a door. It is open for as long as any of them holds it so.
local wiring = {}

wend._passing("_openers")

--- Makes it known to what it `opens`.
---@param self Entity
---@param holds fun(self: Entity): any Whether it holds that open now.
function wiring.connect(self, holds)
  local door = self.opens
  if not (door and door.alive) then return end
  door._openers = door._openers or {}
  door._openers[self] = holds
end

--- Sends `open` to what it opens; or `close`, where nothing holds that open any more.
---@param self Entity
---@param holds fun(self: Entity): any
function wiring.signal(self, holds)
  local door = self.opens
  if not (door and door.alive) then return end
  wiring.connect(self, holds)
  if holds(self) then return door:send("open") end
  for other, other_holds in pairs(door._openers) do
    if other.alive and other.opens == door and other_holds(other) then return end
  end
  door:send("close")
end

return wiring
