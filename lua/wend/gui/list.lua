-- A scrolling list of choices, in one column or as a grid.
local paint = require "wend.gui.paint"
local widgets = require "wend.gui.widget"

--- One choice. A game may add keys of its own.
---@class ListItem
---@field text? string It may have tags.
---@field icon? File|Picture Before the text.
---@field detail? string|number At the right, such as a count or a price.
---@field color? string A colour, or the name of one of the theme's.
---@field disabled? boolean It is dimmed, and can be selected but not chosen.

---@class List: Widget
---@field items? (string|ListItem)[] A string stands for `{ text = ... }`.
---@field selected? integer The index of the item under the cursor.
---@field columns? integer More than one makes a grid.
---@field rows? integer How many rows it shows; by default all that fit.
---@field cursor? boolean False leaves out the arrow, as suits a grid of icons.
---@field empty? string Shown while there are no items.
---@field font? string The theme's by default.
---@field on_select? fun(index: integer, list: List) The player moved the cursor.
---@field on_choose? fun(index: integer, list: List) Called instead of ending the screen's `wait`.
---@field on_adjust? fun(index: integer, step: integer, list: List) Left (-1) or right (1) was pressed, as on a volume.

local list = widgets.kind("a list", "items selected columns rows cursor empty font on_select on_choose on_adjust")
list.gives_way = true

local scroll_bar_width, icon_gap, detail_gap, edge = 4, 3, 10, 3

local function item_at(self, index)
  local item = self.items[index]
  return type(item) == "table" and item or { text = tostring(item) }
end

function list.changed(self, fields)
  self.items, self.columns = self.items or {}, self.columns or 1
  if type(self.items) ~= "table" then error("a list's items must be a table, got " .. tostring(self.items)) end
  if math.type(self.columns) ~= "integer" or self.columns < 1 then error("a list's columns must be 1 or more") end
  self.selected = math.max(1, math.min(self.selected or 1, #self.items))
  if fields.items or fields.font or fields.cursor ~= nil then self._cell = nil end
end

--- The room that the largest item needs. It is kept until the items change, so a long list scrolls cheaply.
local function cell_of(self)
  if self._cell then return self._cell end
  local icon, words, height = 0, 0, paint.measure("", self.font).line_height
  for index = 1, #self.items do
    local item = item_at(self, index)
    local text = paint.measure(tostring(item.text or ""), self.font)
    local detail = item.text and item.detail and paint.measure(tostring(item.detail), self.font).width + detail_gap
    words, height = math.max(words, text.width + (detail or 0)), math.max(height, text.line_height)
    if item.icon then
      local icon_width, icon_height = wend.picture_size(item.icon)
      icon, height = math.max(icon, icon_width), math.max(height, icon_height)
    end
  end
  local indent = self.cursor == false and edge or paint.cursor_width()
  local text_x = indent + icon + (icon > 0 and words > 0 and icon_gap or 0)
  self._cell = { indent = indent, icon = icon, text_x = text_x, width = text_x + words + edge, height = height + 1 }
  return self._cell
end

local function row_count(self)
  return (#self.items + self.columns - 1) // self.columns
end

function list.measure(self, _, room_height)
  local cell = cell_of(self)
  local rows = math.max(1, math.min(self.rows or row_count(self), room_height // cell.height))
  local width = cell.width * self.columns + (rows < row_count(self) and scroll_bar_width or 0)
  if #self.items == 0 and self.empty then width = paint.measure(self.empty, self.font).width + 2 * edge end
  return width, rows * cell.height
end

--- Scrolls the selected row into sight, and works out how the box is divided.
local function fit(self)
  local total, row = row_count(self), (self.selected - 1) // self.columns
  self._shown = math.max(1, self.box.height // cell_of(self).height)
  self._above = math.max(0, row - self._shown + 1, math.min(self._above or 0, row, total - self._shown))
  self._cell_width = math.max(1, (self.box.width - (total > self._shown and scroll_bar_width or 0)) // self.columns)
end

local function draw_item(self, canvas, item, box)
  local cell = cell_of(self)
  if item.icon then
    local width, height = wend.picture_size(item.icon)
    local x = item.text and cell.indent + (cell.icon - width) // 2 or (box.width + cell.indent - edge - width) // 2
    local tint = item.disabled and "#ffffff80" or nil
    canvas:sprite(item.icon, box.x + x, box.y + (box.height - height) // 2, { tint = tint })
  end
  local style = paint.style({ font = self.font, color = item.disabled and "dim" or item.color, lines = 1 })
  local right = box.x + box.width - edge
  if item.detail then
    local measure = paint.measure(tostring(item.detail), self.font)
    local spare = box.height - measure.line_height
    canvas:text(tostring(item.detail), right - measure.width, box.y + (item.text and spare // 2 or spare + 2), style)
    right = right - measure.width - edge
  end
  if not item.text then return end
  local text, x = tostring(item.text), box.x + cell.text_x
  local measure = paint.measure(text, self.font)
  if self.cursor == false and self.columns > 1 and cell.icon == 0 and not item.detail then
    x = math.max(x, box.x + (box.width - measure.width) // 2)
  end
  local y, is_cut = box.y + (box.height - measure.line_height) // 2, x + measure.width > right
  if is_cut then
    right = right - paint.measure("…", self.font).width
    canvas:text("…", right, y, style)
    -- With no space to wrap at, the first line ends at the last whole letter that fits.
    text, style.width = text:gsub(" ", "\u{a0}"), math.max(right - x, 1)
  end
  canvas:text(text, x, y, style)
end

function list.draw(self, canvas, box, focused)
  fit(self)
  local height, first = cell_of(self).height, self._above * self.columns
  if #self.items == 0 and self.empty then
    local style = { font = self.font, color = "dim", width = math.max(box.width - edge, 1) }
    canvas:text(self.empty, box.x + edge, box.y, paint.style(style))
  end
  for place = 0, math.min(self._shown * self.columns, #self.items - first) - 1 do
    local x, y = box.x + place % self.columns * self._cell_width, box.y + place // self.columns * height
    local cell = { x = x, y = y, width = self._cell_width, height = height }
    if first + place + 1 == self.selected and focused then
      canvas:box(x, y, cell.width, height, paint.color("selection"))
      if self.cursor ~= false then paint.cursor(canvas, cell) end
    elseif first + place + 1 == self.selected and self._layer.focused then
      canvas:outline(x, y, cell.width, height, paint.color("dim"))
    end
    draw_item(self, canvas, item_at(self, first + place + 1), cell)
  end
  paint.scroll_bar(canvas, box, self._above, self._shown, row_count(self))
end

local function select_item(self, index)
  if index == self.selected then return end
  paint.sound("move")
  self:set({ selected = index })
  widgets.call(self.on_select, index, self)
end

local function choose(self)
  if #self.items == 0 or item_at(self, self.selected).disabled then return paint.sound("refuse") end
  paint.sound("confirm")
  if self.on_choose then return widgets.call(self.on_choose, self.selected, self) end
  self._layer:finish(self.selected, self)
end

--- The index one step away, or nil past the edge. With `wraps` it comes in again at the other side.
local function neighbour(self, action, wraps)
  local columns, step = self.columns, (action == "up" or action == "left") and -1 or 1
  local row, column = (self.selected - 1) // columns, (self.selected - 1) % columns
  local is_vertical = action == "up" or action == "down"
  local count = is_vertical and row_count(self) or math.min(columns, #self.items - row * columns)
  local place = (is_vertical and row or column) + step
  if count < 2 or not wraps and (place < 0 or place >= count) then return nil end
  place = place % count
  return math.min(is_vertical and place * columns + column + 1 or row * columns + place + 1, #self.items)
end

function list.act(self, action, wraps)
  if action == "confirm" then
    choose(self)
  elseif self.on_adjust and #self.items > 0 and (action == "left" or action == "right") then
    widgets.call(self.on_adjust, self.selected, action == "left" and -1 or 1, self)
  else
    local index = neighbour(self, action, wraps)
    if not index then return false end
    select_item(self, index)
  end
  return true
end

function list.point(self, x, y, clicked, wheel)
  fit(self)
  self._above = math.max(0, math.min(self._above - wheel, row_count(self) - self._shown))
  local column, row = (x - self.box.x) // self._cell_width, (y - self.box.y) // cell_of(self).height
  local index = (self._above + math.min(row, self._shown - 1)) * self.columns + math.min(column, self.columns - 1) + 1
  index = math.floor(index)
  if wheel ~= 0 then
    select_item(self, math.max(1, math.min(index, #self.items)))
    self:set()
  elseif column < self.columns and row < self._shown and index <= #self.items then
    select_item(self, index)
    if clicked then choose(self) end
  end
end

--- Choices that scroll. Choosing one ends the screen's `wait` with its index and the list.
---@param fields List
---@return List
function wend.gui.list(fields)
  return widgets.make(list, fields)
end
