-- The title screen. There is no area and no party behind it, and main.lua has not run.
local fitting = require "wend.gui.fitting"
local menus = require "wend.menus"
local offer_saves = require "wend.screens.slots"
local paint = require "wend.gui.paint"

---@class Settings
---@field title_screen? boolean|TitleScreen Play begins with a title screen. There is none by default.

---@class TitleScreen
---@field picture? File|Picture Behind it, in the middle of the view, enlarged as many times as fit.
---@field music? File Plays while it shows.
---@field heading? Text Written above the menu. Where there is no picture, it is the game's title by default.

local to_translate = menus.to_translate

---@return SaveSummary?
local function latest_save()
  local save = wend.saves()[1]
  return save and not save.problem and save or nil
end

local function continue()
  wend.load(assert(latest_save()).slot)
  wend.wait_for("load_failed")
  offer_saves(wend.translate("That save could not be loaded."))
end

for _, entry in ipairs({
  { name = "new_game", text = to_translate("New game"), action = function() wend.new_game() end },
  {
    name = "continue", text = to_translate("Continue"), action = continue,
    enabled = function() return latest_save() ~= nil end,
  },
  {
    name = "load", text = to_translate("Load"), action = function() wend.menus.load() end,
    enabled = function() return wend.saves()[1] ~= nil end,
  },
  { name = "options", text = to_translate("Options"), action = function() wend.menus.options() end },
  { name = "quit", text = to_translate("Quit"), action = function() wend.quit() end },
}) do
  wend.menus.add("title", entry)
end

---@param picture? File|Picture
local function draw_backdrop(picture)
  local canvas, width, height = wend.canvas({}), wend.view_size()
  if not picture then return canvas:box(0, 0, width, height, paint.color("shadow")) end
  local across, down = wend.picture_size(picture)
  local scale = math.max(1, math.min(width // across, height // down))
  canvas:sprite(picture, (width - across * scale) // 2, (height - down * scale) // 2, { scale = scale })
end

--- In the middle of the view's upper half, and twice the size of other text where that leaves room for the menu.
--- Returns its canvas, and the height that is left under it.
---@param text string
---@param menu_height integer
---@return Canvas
---@return integer
local function draw_heading(text, menu_height)
  local width, height = wend.gui.size()
  local is_large = fitting.longest_word(text) <= width // 2 - 8
    and 2 * paint.measure(text, nil, width // 2 - 8).height <= height - menu_height
  local scale = is_large and 2 * wend.gui.theme().scale <= 16 and 2 or 1
  local style = paint.style({ color = "accent", width = math.max(width // scale - 8, 1), align = "center" })
  local tall = paint.measure(text, nil, style.width).height
  local y = math.max(0, (math.min(height // 2, height - menu_height) // scale - tall) // 2)
  local canvas = wend.canvas({ scale = scale * wend.gui.theme().scale, order = 1 })
  canvas:text(text, 4, y, style)
  return canvas, height - (y + tall) * scale
end

wend.on("title", function()
  local gui, options = wend.gui, wend.settings.title_screen
  options = type(options) == "table" and options or {}
  -- A missing picture or tune is logged, and the player still gets a menu.
  wend.start(function() draw_backdrop(options.picture) end)
  if options.music then wend.start(function() wend.sound.play_music(options.music) end) end

  local heading = options.heading or not options.picture and wend.settings.title
  local list, margin = gui.list({}), 2 * fitting.margin()
  local screen = gui.open(gui.panel({ anchor = "bottom", margin = margin, list }), { cancellable = false })
  local is_first, lettering = true, nil
  local function refresh()
    if lettering then lettering:close() end
    if heading then
      local row, edges = fitting.line() + 1, margin + 2 * gui.theme().padding
      local room
      lettering, room = draw_heading(wend.translate(heading), #list.items * row + edges)
      list:set({ rows = math.max(2, (room - edges) // row) })
    end
    ---@param row table
    for index, row in ipairs(is_first and list.items or {}) do
      if row.entry.name == "continue" and not row.disabled then list:set({ selected = index }) end
    end
    is_first = false
  end
  while true do menus.serve("title", screen, list, refresh) end
end)
