-- The screens on which the player picks a slot to save in or to load.
local menus = require "wend.menus"

---@class Settings
---@field save_slots? integer How many slots the save screen offers; 3 by default.

--- The map's property `name`, or else its file's: "Old mill" for "maps/old_mill.tmx".
---@param save SaveSummary
---@return string
local function place_of(save)
  if save.area ~= "" then return wend.translate(save.area) end
  local name = save.map:match("#(.*)$") or save.map:gsub("^.*/", ""):gsub("%.%w+$", "")
  return wend.text.escape((name:gsub("_", " "):gsub("^%l", string.upper)))
end

---@param slot string
---@param save? SaveSummary
---@return table
local function row_of(slot, save)
  local name = slot == "autosave" and wend.translate("Auto") or wend.text.escape(slot)
  local row = { slot = slot, save = save }
  if not save then
    row.text, row.color = name .. "  " .. wend.translate("Empty"), "dim"
  elseif save.problem then
    row.text, row.color = name .. "  " .. wend.translate("Damaged, or from a newer version"), "bad"
  else
    row.text, row.detail = name .. "  " .. place_of(save), menus.clock(save.play_time)
  end
  return row
end

---@param title string
---@return Screen
---@return List
---@return Label note A line under the list.
local function open(title)
  local gui = wend.gui
  local list = gui.list({ empty = wend.translate("There are no saves yet.") })
  local note = gui.label({ align = "center", visible = false })
  return gui.open((menus.window(title, list, note)), { pause = true, dim = true }), list, note
end

local function numbered_rows()
  local saves, rows = {}, {}
  for _, save in ipairs(wend.saves()) do saves[save.slot] = save end
  for number = 1, wend.settings.save_slots or 3 do rows[number] = row_of(tostring(number), saves[tostring(number)]) end
  return rows
end

--- Lets the player save in one of the numbered slots, until the screen is closed. Returns whether a save was written.
---@return boolean
function wend.menus.save()
  local screen <close>, list, note = open(wend.translate("Save"))
  local rows, has_saved = numbered_rows(), false
  list:set({ items = rows, selected = math.tointeger(tonumber(wend.loaded or "")) or 1 })
  local function refresh()
    rows = numbered_rows()
    list:set({ items = rows })
  end
  local _ <close> = wend.on("saves_changed", refresh)
  for index in screen.wait, screen do
    if not wend.can_save then
      note:set({ text = wend.translate("You cannot save just now."), color = "bad", visible = true })
    elseif not rows[index].save or menus.confirm(wend.translate("Replace this save?")) then
      wend.save(rows[index].slot)
      local slot, is_written
      repeat slot, is_written = wend.wait_for("after_save") until slot == rows[index].slot
      has_saved = has_saved or is_written
      refresh()
      local text = is_written and wend.translate("Saved.") or wend.translate("The game could not be saved.")
      note:set({ text = text, color = is_written and "good" or "bad", visible = true })
    end
  end
  return has_saved
end

--- The load screen, over a line of bad news if one is given.
---@param news? string
local function offer_saves(news)
  local screen <close>, list, note = open(wend.translate("Load"))
  local rows = {}
  for index, save in ipairs(wend.saves()) do rows[index] = row_of(save.slot, save) end
  list:set({ items = rows })
  note:set({ text = news or "", color = "bad", visible = news ~= nil })
  for index in screen.wait, screen do
    local is_playing = wend.party.leader ~= nil and not rows[index].save.problem
    if not is_playing or menus.confirm(wend.translate("Anything since the last save will be lost. Go on?")) then
      wend.load(rows[index].slot)
      wend.wait_for("load_failed")
      note:set({ text = wend.translate("That save could not be loaded."), visible = true })
    end
  end
end

--- Lets the player pick a save to load, the latest first. It returns only where the player cancels.
function wend.menus.load() offer_saves() end

return offer_saves
