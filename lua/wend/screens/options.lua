-- The options screen. Each choice takes effect, and is kept, at once.
local controls = require "wend.screens.controls"
local language_name = require "wend.screens.language_names"
local menus = require "wend.menus"
local paint = require "wend.gui.paint"
local preferences = require "wend.preferences"

---@param text string
---@param name "music_volume"|"effects_volume"
local function volume_row(text, name)
  local tenths = math.floor(wend.sound[name] * 10 + 0.5)
  return {
    text = text, detail = ("< %d%% >"):format(tenths * 10),
    -- `confirm` has no way down, so it wraps round.
    adjust = function(step, wraps)
      preferences.choose(name, (wraps and (tenths + 1) % 11 or math.max(0, math.min(tenths + step, 10))) / 10)
    end,
  }
end

local function language_row()
  local languages, code, number = wend.languages(), wend.language, 1
  for index, each in ipairs(languages) do
    if each == code then number = index end
  end
  return #languages > 1 and {
    text = wend.translate("Language"), detail = "< " .. language_name(code) .. " >",
    adjust = function(step) preferences.choose("language", languages[(number + step - 1) % #languages + 1]) end,
  } or nil
end

local function all_rows()
  local rows = {
    volume_row(wend.translate("Music"), "music_volume"),
    volume_row(wend.translate("Sounds"), "effects_volume"),
  }
  rows[#rows + 1] = language_row()
  rows[#rows + 1] = {
    text = wend.translate("Full screen"), detail = wend.full_screen and wend.translate("On") or wend.translate("Off"),
    adjust = function() preferences.choose("full_screen", not wend.full_screen) end,
  }
  rows[#rows + 1] = { text = wend.translate("Controls"), open = controls.open }
  rows[#rows + 1] = { text = wend.translate("Back") }
  return rows
end

--- Shows the volumes, the language, the full screen and the controls, until the player leaves.
function wend.menus.options()
  local list = wend.gui.list({})
  local window, heading = menus.window("", list)
  local rows
  local function refresh()
    rows = all_rows()
    list:set({ items = rows })
    heading:set({ text = wend.translate("Options") })
  end
  list:set({
    on_adjust = function(index, step)
      if not rows[index].adjust then return end
      rows[index].adjust(step, false)
      paint.sound("move")
      refresh()
    end,
  })
  refresh()
  local _ <close> = wend.on("full_screen_changed", refresh)
  local screen <close> = wend.gui.open(window, { pause = true, dim = true })
  for index in screen.wait, screen do
    local row = rows[index]
    if row.adjust then
      row.adjust(1, true)
    elseif row.open then
      window:set({ visible = false })
      row.open()
      window:set({ visible = true })
    else
      return
    end
    refresh()
  end
end
