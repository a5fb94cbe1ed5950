-- Puts the player's volumes, screen and controls into effect, before the title screen or main.lua.
local preferences = {}

--- An action and what presses it.
---@class Binding
---@field action string Its name.
---@field keys string[] SDL's names of places on the keyboard, such as "Left Shift".
---@field buttons string[] SDL's names of a pad's buttons and triggers, such as "a" or "lefttrigger".

---@type Binding[] As game.lua has them.
local usual_bindings = {}

local setters = {
  music_volume = function(volume) wend.sound.music_volume = volume end,
  effects_volume = function(volume) wend.sound.effects_volume = volume end,
  full_screen = function(on) wend.full_screen = on end,
  controls = function(controls)
    -- The game may have dropped an action since the player bound it.
    for action, chosen in pairs(controls) do pcall(wend.input.bind, action, chosen) end
  end,
}

--- Puts a choice into effect, and keeps it.
---@param name "music_volume"|"effects_volume"|"full_screen"|"language"|"controls"
---@param value any
function preferences.choose(name, value)
  if name == "language" then wend.language = value else setters[name](value) end
  wend.preferences.set(name, value)
end

--- Makes a key or button an action's first. Any other action that had it gets the one that it replaces, so that none is
--- left with nothing.
---@param action string
---@param kind "keys"|"buttons"
---@param control string
function preferences.rebind(action, kind, control)
  local bindings, chosen = wend.input.bindings(), wend.preferences.get("controls")
  chosen = type(chosen) == "table" and chosen or {}
  local replaced
  for _, binding in ipairs(bindings) do
    if binding.action == action then replaced = binding[kind][1] end
  end
  for _, binding in ipairs(bindings) do
    local names, changed = {}, binding.action == action
    for _, name in ipairs(binding[kind]) do
      changed = changed or name == control
      local is_swapped = name == control and (replaced or #binding[kind] > 1)
      if is_swapped then names[#names + 1] = replaced else names[#names + 1] = name end
    end
    if binding.action == action then names[1] = control end
    if changed then
      chosen[binding.action] = { keys = binding.keys, buttons = binding.buttons }
      chosen[binding.action][kind] = names
    end
  end
  preferences.choose("controls", chosen)
end

--- Gives every action the keys and buttons that the game gave it.
function preferences.reset_controls()
  for _, binding in ipairs(usual_bindings) do
    wend.input.bind(binding.action, { keys = binding.keys, buttons = binding.buttons })
  end
  wend.preferences.set("controls", nil)
end

local function apply()
  usual_bindings = wend.input.bindings()
  for name, set in pairs(setters) do
    local value = wend.preferences.get(name)
    -- A value that someone has mistyped in the file leaves the default.
    if value ~= nil then pcall(set, value) end
  end
end

wend.on("title", apply)
wend.on("start", apply)
wend.on("full_screen_changed", function(is_on) wend.preferences.set("full_screen", is_on) end)

return preferences
