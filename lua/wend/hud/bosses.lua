-- Knows which bosses the party is fighting.

---@class Combat
---@field boss_bar? boolean The theme's HUD shows its name and health while the party fights it.

local bosses = {}

---@type Entity[]
local known = {}

---@param boss Entity
---@return boolean
local function is_in_view(boss)
  local camera, width, height = wend.camera, wend.view_size()
  return math.abs(boss.x - camera.x) * camera.zoom <= width / 2
    and math.abs(boss.y - camera.y) * camera.zoom <= height / 2
end

--- To be called now and then with each fighter that is awake.
---@param fighter Entity
function bosses.notice(fighter)
  if not fighter.combat.boss_bar then return end
  for _, boss in ipairs(known) do
    if boss == fighter then return end
  end
  known[#known + 1] = fighter
end

--- Those that are after the party, or in view and either wounded or moved by a script.
---@return Fighter[]
function bosses.fighting()
  for index = #known, 1, -1 do
    local boss = known[index]
    if not (boss.alive and boss.awake and boss.combat and boss.combat.boss_bar) then table.remove(known, index) end
  end
  local found = {}
  for _, boss in ipairs(known) do
    local fighter = assert(wend.fighter(boss))
    local is_roused = boss.target or (not boss.ai or fighter.health < fighter:stat("health")) and is_in_view(boss)
    if is_roused and fighter.health > 0 and not wend.party.has(boss) then found[#found + 1] = fighter end
  end
  return found
end

return bosses
