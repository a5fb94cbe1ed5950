-- The screen on which the player gives an action another key or button.
local menus = require "wend.menus"
local preferences = require "wend.preferences"

local controls = {}

local PATIENCE = 5 -- Seconds. A pad has no key that backs out, since any button may be the one that is wanted.

local to_translate = menus.to_translate
local captions = {
  up = to_translate("Up"), down = to_translate("Down"), left = to_translate("Left"), right = to_translate("Right"),
  confirm = to_translate("Confirm"), cancel = to_translate("Cancel"), attack = to_translate("Attack"),
  use = to_translate("Use"), menu = to_translate("Menu"),
}

local button_names = {
  dpup = "↑", dpdown = "↓", dpleft = "←", dpright = "→", leftshoulder = "LB", rightshoulder = "RB",
  lefttrigger = "LT", righttrigger = "RT", leftstick = "LS", rightstick = "RS",
}

---@param action string
---@return string
local function caption_of(action)
  return wend.translate(captions[action] or (action:gsub("_", " "):gsub("^%l", string.upper)))
end

local function all_rows()
  local rows = {}
  for index, binding in ipairs(wend.input.bindings()) do
    local button = binding.buttons[1]
    button = button and " (" .. (button_names[button] or button:gsub("^%l", string.upper)) .. ")" or ""
    local detail = wend.text.escape(table.concat(binding.keys, ", ", 1, math.min(#binding.keys, 2)) .. button)
    rows[index] = { text = caption_of(binding.action), detail = detail, action = binding.action }
  end
  rows[#rows + 1] = { text = wend.translate("Reset all") }
  return rows
end

---@param action string
local function rebind(action)
  local gui = wend.gui
  local text = wend.translate("Press a key or a button for: %{action}", { action = caption_of(action) })
  local words = gui.label({ text = text, align = "center" })
  local bar = gui.bar({ value = PATIENCE * 60, max = PATIENCE * 60, color = "accent" })
  local panel = gui.panel({ width = math.min(gui.size() - 8, 200), gap = 4, words, bar })
  local _ <close> = gui.open(panel, { pause = true, dim = true, cancellable = false })
  local _ <close> = wend.input.capture()
  repeat
    wend.wait()
    bar:set({ value = bar.value - 1 })
  until wend.input.captured or bar.value == 0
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
