-- Switches and spawners that open a door. It is open for as long as any of them holds it so, or
-- with `opens_when = "all"` for good once all do.
local kit = require "wend.dungeon.kit"
local locks = require "wend.dungeon.locks"

local wiring = {}

wend._passing("_openers", "_is_wired")

--- Makes it known to what it `opens`.
---@param self Entity
---@param holds fun(self: Entity): any Whether it holds that open now.
function wiring.connect(self, holds)
  local door = self.opens
  if not (door and door.alive) then return end
  door._openers = door._openers or {}
  door._openers[self] = holds
end

--- Opens a door if all that is wired to it holds it open.
---@param door Entity
function wiring.try_all(door)
  if not (door._is_wired and door._openers) then return end
  for other, holds in pairs(door._openers) do
    if other.alive and other.opens == door and not holds(other) then return end
  end
  locks.undo(door, "secret")
end

--- Sends `open` to what it opens; or `close`, where nothing holds that open any more.
---@param self Entity
---@param holds fun(self: Entity): any
function wiring.signal(self, holds)
  local door = self.opens
  if not (door and door.alive) then return end
  wiring.connect(self, holds)
  if locks.is_undone(door) then return end
  if locks.has_one(door) and kit.field(door, "opens_when") == "all" then return wiring.try_all(door) end
  if holds(self) then return door:send("open") end
  for other, other_holds in pairs(door._openers) do
    if other.alive and other.opens == door and other_holds(other) then return end
  end
  door:send("close")
end

return wiring
