-- The screen that the `menu` action opens.
local fitting = require "wend.gui.fitting"
local menus = require "wend.menus"
local party = require "wend.screens.party"
local widgets = require "wend.gui.widget"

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

local is_party_beside = false

---@return boolean
local function shows_party()
  return not not (wend.settings.theme or {}).party_status
end

wend.on("start", function()
  if not shows_party() then return end
  local function shown() return not is_party_beside end
  menus.offer("pause", { name = "party", text = to_translate("Party"), action = party.open, shown = shown }, "items")
end)

--- The menu, with the party at its side where both fit; and a function that brings that up to date.
---@param menu Widget
---@return Container
---@return function
local function with_party(menu)
  local gui, margin = wend.gui, fitting.margin()
  local side = gui.column({})
  local function refresh()
    local width, height = gui.size()
    width, height = width - 2 * margin, height - 2 * margin
    local panel = party.panel(width - widgets.measure(menu, width, height) - 2, height)
    is_party_beside = panel ~= nil
    side:set({ panel, visible = is_party_beside })
  end
  return gui.row({ margin = margin, align = "start", menu, side }), refresh
end

--- Stops the world and shows the pause screen, until the player leaves it.
function wend.menus.pause()
  local gui = wend.gui
  local list, heading = gui.list({}), gui.label({ color = "accent", align = "center" })
  local root, refresh_party = gui.panel({ margin = fitting.margin(), gap = 3, heading, list }), nil
  if shows_party() then root, refresh_party = with_party(root) end
  local screen <close> = gui.open(root, { pause = true, dim = true })
  menus.serve("pause", screen, list, function()
    heading:set({ text = wend.translate("Paused") })
    if not refresh_party then return end
    refresh_party()
    menus.fill("pause", list)
  end)
end

wend.on("press", function(_, action)
  local is_wanted = action == "menu" and wend.settings.pause_screen ~= false
  if is_wanted and not wend._is_busy and not wend.gui.top() then wend.menus.pause() end
end)
