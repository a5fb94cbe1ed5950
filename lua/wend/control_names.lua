-- What the player calls each action, key and button. The keys' names and the device in hand differ from player to
-- player and are in no recording: show them, but let nothing in play depend on them, not even on their widths.
local captions = require "wend.captions"
local menus = require "wend.menus"

local names = {}

local to_translate = menus.to_translate
local CAPTIONS = {
  up = to_translate("Up"), down = to_translate("Down"), left = to_translate("Left"), right = to_translate("Right"),
  confirm = to_translate("Confirm"), cancel = to_translate("Cancel"), attack = to_translate("Attack"),
  use = to_translate("Use"), menu = to_translate("Menu"),
}

local button_names = {
  dpup = "↑", dpdown = "↓", dpleft = "←", dpright = "→", leftshoulder = "LB", rightshoulder = "RB",
  lefttrigger = "LT", righttrigger = "RT", leftstick = "LS", rightstick = "RS",
}

--- "keys", "buttons" or "none". A window says which, so with no display it is "none".
names.in_hand = "none"

local printed = {}

wend.on("_devices", function(kind, keys) names.in_hand, printed = kind, keys end)

---@param action string
---@return string
function names.action(action)
  return wend.translate(CAPTIONS[action] or captions.of(action))
end

--- What is printed on the key at a place: "W" is "Z" on a French keyboard.
---@param key string
---@return string
function names.key(key)
  return printed[key:upper()] or key
end

--- The same for every player, and as wide as `names.key` can be.
---@param key string
---@return string
function names.widest_key(key)
  return #key == 1 and "W" or key
end

---@param button string
---@return string
function names.button(button)
  return button_names[button] or (button:gsub("^%l", string.upper))
end

return names
