-- The screen on which the player gives an action another key or button.
local fitting = require "wend.gui.fitting"
local menus = require "wend.menus"
local names = require "wend.control_names"
local preferences = require "wend.preferences"

local controls = {}

local PATIENCE = 5 -- Seconds. A pad has no key that backs out, since any button may be the one that is wanted.

---@param binding Binding
---@param name_key fun(key: string): string
---@return string
local function describe(binding, name_key)
  local keys, button = {}, binding.buttons[1]
  for index = 1, math.min(#binding.keys, 2) do keys[index] = name_key(binding.keys[index]) end
  return wend.text.escape(table.concat(keys, ", ") .. (button and " (" .. names.button(button) .. ")" or ""))
end

local function all_rows()
  local rows = {}
  for index, binding in ipairs(wend.input.bindings()) do
    rows[index] = {
      text = names.action(binding.action), action = binding.action,
      detail = describe(binding, names.key), _detail_like = describe(binding, names.widest_key),
    }
  end
  rows[#rows + 1] = { text = wend.translate("Reset all") }
  return rows
end

---@param action string
local function rebind(action)
  local gui = wend.gui
  local text = wend.translate("Press a key or a button for: %{action}", { action = names.action(action) })
  local words = gui.label({ text = text, align = "center" })
  local bar = gui.bar({ value = PATIENCE * 60, max = PATIENCE * 60, color = "accent" })
  local panel = gui.panel({ width = fitting.width(200), margin = fitting.margin(), gap = 4, words, bar })
  -- Keys and buttons are captured, so `cancel` comes only from a touch button or the close mark.
  local is_cancelled = false
  local function on_action(pressed)
    is_cancelled = is_cancelled or pressed == "cancel" or pressed == "menu"
    return true
  end
  local _ <close> = gui.open(panel, { pause = true, dim = true, on_action = on_action })
  local _ <close> = wend.input.capture()
  repeat
    wend.wait()
    bar:set({ value = bar.value - 1 })
  until wend.input.captured or is_cancelled or bar.value == 0
  local kind, name = (wend.input.captured or ""):match("^(%a+) (.+)$")
  local backs_out = name == "Escape" and action ~= "menu"
  if (kind == "key" or kind == "button") and not backs_out then
    preferences.rebind(action, kind == "key" and "keys" or "buttons", name)
  end
end

--- Shows each action's keys and button, until the player leaves.
function controls.open()
  local rows = all_rows()
  local list = wend.gui.list({ items = rows })
  local screen <close> = wend.gui.open((menus.window(wend.translate("Controls"), list)), { pause = true })
  for index in screen.wait, screen do
    if rows[index].action then rebind(rows[index].action) else preferences.reset_controls() end
    rows = all_rows()
    list:set({ items = rows })
  end
end

return controls
