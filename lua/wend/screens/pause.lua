-- The screen that the `menu` action opens.
local fitting = require "wend.gui.fitting"
local menus = require "wend.menus"

---@class Settings
---@field pause_screen? boolean False leaves the `menu` action to the game.

local to_translate = menus.to_translate

local function has_title()
  return not not wend.settings.title_screen
end

local function lacks_title()
  return not wend.settings.title_screen
end

local function has_equipment()
  for _, item in pairs(wend.settings.items or {}) do
    if item.slot then return true end
  end
  return false
end

---@param leave function
local function after_asking(leave)
  if not menus.confirm(wend.translate("Anything since the last save will be lost. Go on?")) then return false end
  leave()
  return true
end

for _, entry in ipairs({
  { name = "resume", text = to_translate("Resume"), action = function() return true end },
  {
    name = "items", text = to_translate("Items"), action = function() wend.inventory.open() end,
    shown = function() return wend.settings.items ~= nil end,
  },
  {
    name = "equipment", text = to_translate("Equipment"), action = function() wend.inventory.open_equipment() end,
    shown = has_equipment,
  },
  {
    name = "journal", text = to_translate("Journal"), action = function() wend.quests.open() end,
    shown = function() return wend.settings.quests ~= nil end,
  },
  { name = "log", text = to_translate("Log"), action = function() wend.adventure_log.open() end },
  { name = "save", text = to_translate("Save"), action = function() wend.menus.save() end },
  { name = "load", text = to_translate("Load"), action = function() wend.menus.load() end, shown = lacks_title },
  { name = "options", text = to_translate("Options"), action = function() wend.menus.options() end },
  {
    name = "title", text = to_translate("Title screen"), shown = has_title,
    action = function() return after_asking(wend.return_to_title) end,
  },
  {
    name = "quit", text = to_translate("Quit"), shown = lacks_title,
    action = function() return after_asking(wend.quit) end,
  },
}) do
  wend.menus.add("pause", entry)
end

--- Stops the world and shows the pause screen, until the player leaves it.
function wend.menus.pause()
  local gui = wend.gui
  local list, heading = gui.list({}), gui.label({ color = "accent", align = "center" })
  local panel = gui.panel({ margin = fitting.margin(), gap = 3, heading, list })
  local screen <close> = gui.open(panel, { pause = true, dim = true })
  menus.serve("pause", screen, list, function() heading:set({ text = wend.translate("Paused") }) end)
end

wend.on("press", function(_, action)
  local is_wanted = action == "menu" and wend.settings.pause_screen ~= false
  if is_wanted and not wend._is_busy and not wend.gui.top() then wend.menus.pause() end
end)
