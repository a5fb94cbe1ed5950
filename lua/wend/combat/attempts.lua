-- An attempt at a fight that a scene began, by using something up: a trigger, an item, a flag. If the party loses it,
-- trying again goes back to before that scene. The engine keeps the checkpoint; this says what a fight is.
local attempts = {}

local LONGEST_LULL = 4 -- Seconds between one wave and the next.

local is_lost = false
---@type Handle?
local watch

--- For the engine to ask of each entity that a scene has made or changed.
---@param each Entity
---@param must_be_near boolean
---@return boolean
function attempts.is_foe(each, must_be_near)
  local is_fighter = each:is("enemy") and (each.combat or each.battle) and not each._dead and not wend.party.has(each)
  local is_spawner = each:is("spawner") and not (each._kept and each._kept.is_cleared)
  return (is_fighter or is_spawner) and (each.awake or not must_be_near) or false
end

local has_foe = wend._has_foe

---@return boolean
local function is_defeated() return wend._activities("defeat")[1] ~= nil end
attempts.is_defeated = is_defeated

local function watch_fight()
  wend._stand_alone()
  local lull = 0
  while wend._is_attempting() do
    wend.wait(1)
    lull = (is_defeated() or has_foe()) and 0 or lull + 1
    if lull >= LONGEST_LULL then wend._forget_attempt() end
  end
end

wend.on("_scene_begins", function()
  if not is_defeated() and not has_foe() then wend._forget_attempt() end
end)

wend.on("_scenes_end", function()
  if is_defeated() then return end
  if not (has_foe() and wend._has_spent()) then wend._forget_attempt() end
  if not wend._is_attempting() or watch and watch:active() then return end
  watch = wend.start(watch_fight, { lasting = true, while_paused = false })
end)

--- At a defeat. It ends the scenes that are under way.
function attempts.lose()
  is_lost = wend._cut_scenes() or has_foe(true)
end

--- Goes back to before the attempt, if there is one that was lost, and then leaves the party in no area.
function attempts.take_back()
  local was_lost = is_lost and is_defeated()
  attempts.lose() -- A scene may have begun since.
  if was_lost or is_lost then wend._rewind() end
  is_lost = false
end

return attempts
