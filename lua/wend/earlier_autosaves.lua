-- Keeps the autosave of another game, or of much further on in this one, from being replaced. It is copied to the slot
-- "autosave-2", "autosave-3" and so on before this game first saves.
--
-- Any slot's save does so, and not only an autosave. So whoever loads the latest save has nothing left to keep.

local LITTLE = 5 * 60 -- Seconds of play.
local USUAL_COPIES = 3

--- A free slot; or, once there are some, that of the shortest game if it had hardly begun.
---@param copies SaveSummary[]
---@param slots table<string, SaveSummary>
---@return string
local function slot_for_copy(copies, slots)
  local shortest
  for _, copy in ipairs(#copies >= USUAL_COPIES and copies or {}) do
    if copy.play_time < (shortest and shortest.play_time or LITTLE) then shortest = copy end
  end
  if shortest then return shortest.slot end
  local number = 2
  while slots["autosave-" .. number] do number = number + 1 end
  return "autosave-" .. number
end

local function keep()
  local saves, slots, copies = wend.saves(), {}, {}
  for _, save in ipairs(saves) do
    slots[save.slot] = save
    if save.slot:find("^autosave%-%d+$") and not save.problem then copies[#copies + 1] = save end
  end
  local old, loaded = slots.autosave, slots[wend.loaded or ""]
  if not old or old.problem then return end -- The engine copies aside one that cannot be read.
  if loaded and not loaded.problem and not loaded.slot:find("^autosave%-") then
    local ahead = old.play_time - loaded.play_time
    if loaded == saves[1] or ahead >= 0 and ahead < LITTLE then return end
  end
  for _, copy in ipairs(copies) do
    if copy.play_time == old.play_time and copy.map == old.map then return end
  end
  wend._copy_save("autosave", slot_for_copy(copies, slots))
end

local is_kept = false

wend.on("before_save", function()
  if wend.settings.autosave and not is_kept then keep() end
end)

-- A save that is refused takes the copy with it.
wend.on("after_save", function(_, is_written) is_kept = is_kept or is_written end)
