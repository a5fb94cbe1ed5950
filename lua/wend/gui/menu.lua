local fitting = require "wend.gui.fitting"
local keys = require "wend.gui.keys"

--- The choices are its list items, or `items`.
---@class Menu
---@field items? (string|ListItem)[] The choices.
---@field title? string Above them.
---@field selected? integer The one that the cursor starts on.
---@field columns? integer More than one makes a grid.
---@field rows? integer How many rows show at once; by default all that fit.
---@field width? integer|"fill" Of the panel.
---@field anchor? Anchor Its place in the view; the center by default.
---@field x? integer Moves it right from there.
---@field y? integer Moves it down from there.
---@field pause? boolean Stops the world while it is open.
---@field dim? boolean Darkens what is behind it.
---@field cancellable? boolean False makes the player choose.
---@field on_select? fun(index: integer, list: List) The player moved the cursor.

local check = keys("a menu", "items title selected columns rows width anchor x y pause dim cancellable on_select")

--- Shows choices on a panel and waits. Returns the index of the one chosen and the choice itself, or nil for `cancel`.
---@param menu Menu
---@return integer?
---@return string|ListItem|nil
function wend.gui.menu(menu)
  check(menu)
  local gui = wend.gui
  local items = menu.items or table.move(menu, 1, #menu, 1, {})
  if #items == 0 and menu.cancellable == false then error("a menu that cannot be cancelled needs a choice") end
  local index = gui.show(gui.panel({
    width = menu.width, anchor = menu.anchor, x = menu.x, y = menu.y, margin = fitting.margin(), gap = 3,
    gui.label({ text = menu.title, color = "accent", align = "center", visible = menu.title ~= nil }),
    gui.list({
      items = items, selected = menu.selected, columns = menu.columns, rows = menu.rows, on_select = menu.on_select,
    }),
  }), { pause = menu.pause, dim = menu.dim, cancellable = menu.cancellable })
  return index, items[index]
end
