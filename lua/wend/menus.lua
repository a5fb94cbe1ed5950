-- The entries of the title and pause screens, and what the game's own menus share.
local definitions = require "wend.definitions"
local fitting = require "wend.gui.fitting"

--- One line of the title or pause screen.
---@class MenuEntry
---@field name string What scripts know it by.
---@field text Text What the player sees, once translated.
---@field action fun(): boolean? What choosing it does. It may wait. Returning true closes the menu.
---@field shown? fun(): boolean Whether it is there at all.
---@field enabled? fun(): boolean Whether it can be chosen.

wend.menus = {}

local menus = {}

---@type table<string, MenuEntry[]>
local entries = { title = {}, pause = {} }

---@param menu string
---@return MenuEntry[]
local function entries_of(menu)
  return entries[menu] or definitions.fail_unknown("menu", menu, { "title", "pause" }, 'use "title" or "pause"')
end

---@param menu string
---@param name string
---@return integer
local function place_of(menu, name)
  local names = {}
  for place, entry in ipairs(entries_of(menu)) do
    if entry.name == name then return place end
    names[place] = entry.name
  end
  return definitions.fail_unknown("entry", name, names, "choose from " .. table.concat(names, ", "))
end

--- Adds an entry to a menu: before the one with that name, or else last. One that has the same name is replaced.
---@param menu "title"|"pause"
---@param entry MenuEntry
---@param before? string
function wend.menus.add(menu, entry, before)
  if type(entry.name) ~= "string" or type(entry.text) ~= "string" or type(entry.action) ~= "function" then
    error("a menu's entry needs a name, a text and an action")
  end
  local all = entries_of(menu)
  local place = before and place_of(menu, before)
  for old_place, old in ipairs(all) do
    if old.name == entry.name then
      table.remove(all, old_place)
      place = not place and old_place or place > old_place and place - 1 or place
    end
  end
  table.insert(all, place or #all + 1, entry)
end

--- Adds an entry of the library's, unless the game has its own by that name. `before` may have been removed.
---@param menu "title"|"pause"
---@param entry MenuEntry
---@param before string
function menus.offer(menu, entry, before)
  local has = {}
  for _, each in ipairs(entries[menu]) do has[each.name] = true end
  if not has[entry.name] then wend.menus.add(menu, entry, has[before] and before or nil) end
end

--- Takes an entry out of a menu.
---@param menu "title"|"pause"
---@param name string
function wend.menus.remove(menu, name)
  table.remove(entries_of(menu), place_of(menu, name))
end

--- Marks a text that is translated later, each time that it is shown.
---@param text string
---@return string
function menus.to_translate(text)
  return text
end

--- Puts a menu's entries in a list, as they are now.
---@param menu string
---@param list List
function menus.fill(menu, list)
  local rows = {}
  for _, entry in ipairs(entries[menu]) do
    if not entry.shown or entry.shown() then
      local disabled = entry.enabled and not entry.enabled()
      rows[#rows + 1] = { text = wend.translate(entry.text), disabled = disabled, entry = entry }
    end
  end
  list:set({ items = rows })
end

--- Fills a list with a menu's entries and carries out the player's choices, until one closes it or the player cancels.
---@param menu string
---@param screen Screen
---@param list List
---@param refresh? function Brings the rest of the screen up to date.
function menus.serve(menu, screen, list, refresh)
  repeat
    menus.fill(menu, list)
    screen.root:set({ visible = true })
    if refresh then refresh() end
    local index = screen:wait()
    local row = index and list.items[index] --[[@as table?]]
    screen.root:set({ visible = false })
  until not row or row.entry.action() == true
end

--- A panel with a title over these widgets.
---@param title string
---@param ... Widget
---@return Widget
---@return Label
function menus.window(title, ...)
  local gui = wend.gui
  local heading = gui.label({ text = title, color = "accent", align = "center" })
  local fields = { width = fitting.width(240), margin = fitting.margin(), gap = fitting.gap(3), heading, ... }
  return gui.panel(fields), heading
end

--- Asks before something that cannot be undone. The cursor starts on "No".
---@param question string
---@return boolean
function menus.confirm(question)
  local gui = wend.gui
  local list = gui.list({ items = { wend.translate("Yes"), wend.translate("No") }, columns = 2, selected = 2 })
  local words = gui.label({ text = question, align = "center" })
  local panel = gui.panel({ width = fitting.width(200), margin = fitting.margin(), gap = 4, words, list })
  return gui.show(panel, { dim = true }) == 1
end

--- Such as "1:05" for an hour and five minutes.
---@param seconds number
---@return string
function menus.clock(seconds)
  return ("%d:%02d"):format(seconds // 3600, seconds // 60 % 60)
end

return menus
