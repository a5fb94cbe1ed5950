-- Widgets that lay out others: rows, columns, panels and overlays.
local paint = require "wend.gui.paint"
local widgets = require "wend.gui.widget"

--- The widgets that it holds are its list items.
---@class Container: Widget
---@field padding? integer Inside its edges. A panel has the theme's.
---@field gap? integer Between its widgets; 2 by default.
---@field align? "start"|"center"|"end"|"stretch" Across its direction. A column stretches, and a row centers.
---@field justify? "start"|"center"|"end" Along its direction, where there is room to spare.

local halves = { start = 0, center = 1, ["end"] = 2, stretch = 0 }

local function padding_of(self)
  return self.padding or self._kind.has_panel and wend.gui.theme().padding or 0
end

--- Whether a widget can make do with less room in a dimension, as a list can by scrolling.
local function gives_way(widget, dimension)
  if widget[dimension] then return false end
  for _, child in ipairs(widget) do
    if child[dimension] == "fill" or gives_way(child, dimension) then return true end
  end
  return widget._kind.gives_way == true or widget._kind.gives_way == dimension
end

--- Shares out the room along a row or column: first to what is rigid, then to what gives way, then to what fills. In a
--- column each leaves the rest the least that they need. Returns a size for each visible child, and the length and
--- breadth of them all.
local function share(self, kind, length, breadth)
  local along = kind.along
  local sizes, turns, owed = {}, { {}, {}, {} }, 0
  for _, child in ipairs(self) do
    if child.visible ~= false then
      sizes[#sizes + 1] = { child = child, least = along == "height" and widgets.least(child, breadth) or 0 }
      owed = owed + sizes[#sizes].least
      table.insert(turns[child[along] == "fill" and 3 or gives_way(child, along) and 2 or 1], sizes[#sizes])
    end
  end
  local used, widest = math.max(#sizes - 1, 0) * (self.gap or 2), 0
  for turn, waiting in ipairs(turns) do
    for index, size in ipairs(waiting) do
      local left = math.max(length - used, 0)
      owed = owed - size.least
      local spare = math.max(left - owed, math.min(size.least, left))
      local room = turn == 3 and left // (#waiting - index + 1) or spare
      if along == "width" then
        size.length, size.breadth = widgets.measure(size.child, room, breadth)
      else
        size.breadth, size.length = widgets.measure(size.child, breadth, room)
      end
      used, widest = used + size.length, math.max(widest, size.breadth)
    end
  end
  return sizes, used, widest
end

local column

--- A row with `_stacks` is a column where its widgets would not fit side by side.
local function kind_within(self, width)
  if not self._stacks then return self._kind end
  local needed = -(self.gap or 2)
  for _, child in ipairs(self) do
    if child.visible ~= false then needed = needed + (self.gap or 2) + child._kind.measure(child, 1 << 14, 1 << 14) end
  end
  return needed > width and column or self._kind
end

local function least_of_line(self, width)
  local edges = 2 * padding_of(self)
  local is_row, total, count = kind_within(self, width - edges).along == "width", 0, 0
  for _, child in ipairs(self) do
    local least = widgets.least(child, width - edges)
    total, count = is_row and math.max(total, least) or total + least, count + (child.visible == false and 0 or 1)
  end
  return edges + total + (is_row and 0 or math.max(count - 1, 0) * (self.gap or 2))
end

local function measure_line(self, width, height)
  local edges = 2 * padding_of(self)
  local kind = kind_within(self, width - edges)
  if kind.along == "width" then
    local _, length, breadth = share(self, kind, width - edges, height - edges)
    return length + edges, breadth + edges
  end
  local _, length, breadth = share(self, kind, height - edges, width - edges)
  return breadth + edges, length + edges
end

local function arrange_line(self, layer)
  local box, padding = self.box, padding_of(self)
  local kind = kind_within(self, box.width - 2 * padding)
  local length, breadth = box[kind.along] - 2 * padding, box[kind.across] - 2 * padding
  local sizes, used = share(self, kind, length, breadth)
  local align = self.align or kind.align
  local at = padding + (length - used) * halves[self.justify or "start"] // 2
  for _, size in ipairs(sizes) do
    local own = align == "stretch" and not size.child[kind.across] and breadth or size.breadth
    local side = padding + (breadth - own) * halves[align] // 2
    local is_row = kind.along == "width"
    local x, y = box.x + (is_row and at or side), box.y + (is_row and side or at)
    widgets.arrange(size.child, { x = x, y = y, [kind.along] = size.length, [kind.across] = own }, layer)
    at = at + size.length + (self.gap or 2)
  end
end

local function check_alignment(_, fields)
  for _, key in ipairs({ "align", "justify" }) do
    if fields[key] and not halves[fields[key]] then
      error(('%s must be "start", "center", "end" or "stretch", got "%s"'):format(key, fields[key]))
    end
  end
end

local function line_kind(name, along, across, align)
  local kind = widgets.kind(name, "padding gap align justify")
  kind.along, kind.across, kind.align = along, across, align
  kind.measure, kind.least, kind.arrange, kind.changed = measure_line, least_of_line, arrange_line, check_alignment
  return kind
end

local row = line_kind("a row", "width", "height", "center")
column = line_kind("a column", "height", "width", "stretch")
local panel = line_kind("a panel", "height", "width", "stretch")
panel.has_panel = true

function panel.draw(_, canvas, box)
  paint.panel(canvas, box)
end

local overlay = widgets.kind("an overlay", "padding")

function overlay.measure(_, width, height)
  return width, height
end

function overlay.arrange(self, layer)
  local box, padding = self.box, padding_of(self)
  local inside = {
    x = box.x + padding, y = box.y + padding, width = box.width - 2 * padding, height = box.height - 2 * padding,
  }
  for _, child in ipairs(self) do
    if child.visible ~= false then widgets.anchor(child, inside, layer) end
  end
end

--- Widgets from left to right.
---@param fields Container
---@return Container
function wend.gui.row(fields)
  return widgets.make(row, fields)
end

--- Widgets from top to bottom.
---@param fields Container
---@return Container
function wend.gui.column(fields)
  return widgets.make(column, fields)
end

--- A column on the theme's panel.
---@param fields Container
---@return Container
function wend.gui.panel(fields)
  return widgets.make(panel, fields)
end

--- Takes all the room, and puts each of its widgets at that widget's `anchor`, the later over the earlier.
---@param fields Container
---@return Container
function wend.gui.overlay(fields)
  return widgets.make(overlay, fields)
end
