-- Makes entities, one at a time, while it is awake. It sends `made` with each, and `cleared` once all are gone.
local kept = require "wend.kept"
local rooms = require "wend.dungeon.rooms"
local wiring = require "wend.wiring"

---@param self Entity
---@return boolean?
local function is_cleared(self) return kept(self).is_cleared end

---@param self Entity
---@return Entity?
local function make(self)
  local made = wend.spawn(self.spawns, { x = self.x, y = self.y, floor = self.floor })
  if made and self.radius > 0 then
    local angle, distance = math.random() * 2 * math.pi, math.random() * self.radius
    local dx, dy = math.cos(angle) * distance, math.sin(angle) * distance
    if made:can_walk_straight(made.x + dx, made.y + dy) then made:move(dx, dy) end
  end
  return made
end

--- Waits for its next turn. False where it is gone by then.
---@param self Entity
---@param seconds number
---@return boolean
local function rest(self, seconds)
  wend.wait(seconds)
  if not self.alive then return false end
  local brood = kept(self).brood
  for index = #brood, 1, -1 do
    if not brood[index].alive or wend.party.has(brood[index]) then table.remove(brood, index) end
  end
  return true
end

return {
  fields = {
    spawns = { type = "prefab", default = "", description = "The prefab that it makes." },
    every = { type = "number", default = 2, description = "The seconds from one to the next." },
    max = { type = "integer", default = 3, description = "How many may live at once." },
    total = { type = "integer", default = 0, description = "How many it makes in all; 0 is no end." },
    radius = { type = "number", default = 16, description = "How far from it they may appear." },
    opens = { type = "entity", description = "A door, or anything else that takes `open`, for when it is cleared." },
  },
  on_spawn = function(self)
    local own = kept(self)
    wiring.connect(self, is_cleared)
    rooms.add_spawner(self)
    if self.spawns == "" or own.is_cleared then return end
    wend._stand_alone()
    local is_loaded = own.count ~= nil
    own.count, own.brood = own.count or 0, own.brood or {}
    if is_loaded and not rest(self, self.every) then return end
    repeat
      local is_spent = self.total > 0 and own.count >= self.total
      local is_active = self.awake and not wend.input.locked and not rooms.holds_asleep(self)
      if not is_spent and #own.brood < self.max and is_active then
        local made = make(self)
        own.brood[#own.brood + 1], own.count = made, own.count + 1
        if made then self:send("made", made) end
      end
      if not rest(self, is_spent and 0.1 or self.every) then return end
    until is_spent and #own.brood == 0
    own.is_cleared = true
    wiring.signal(self, is_cleared)
    self:send("cleared")
  end,
}
