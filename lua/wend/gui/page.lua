-- Paragraphs that scroll.
local paint = require "wend.gui.paint"
local widgets = require "wend.gui.widget"

---@class Page: Widget
---@field paragraphs? (string|{text: string, color: string?})[] Each wraps, and may have tags.
---@field from_end? boolean It starts at its end, and stays there as it grows, unless the player has scrolled away.
---@field gap? integer Between paragraphs.
wend.Page = {}

local page = widgets.kind("a page", "paragraphs from_end gap")
page.gives_way, page.class = true, widgets.class(wend.Page)

local scroll_bar_width = 5

function page.changed(self, fields)
  self.paragraphs = self.paragraphs or {}
  if fields.paragraphs and not self.from_end then self._above = 0 end
  if fields.paragraphs or fields.gap then self._blocks = nil end
end

--- Each paragraph with its place and height at a width. Only those that are new since the last time are measured.
local function blocks_of(self, width)
  width = math.max(width - scroll_bar_width, 1)
  if self._blocks and self._width == width then return self._blocks end
  local known = self._width == width and self._heights or {}
  local blocks, heights, y = {}, {}, 0
  for index, paragraph in ipairs(self.paragraphs) do
    local text = type(paragraph) == "table" and paragraph.text or tostring(paragraph)
    heights[text] = known[text] or paint.measure(text, nil, width).height
    blocks[index] = { text = text, color = type(paragraph) == "table" and paragraph.color or nil, y = y }
    y = y + heights[text] + (self.gap or 0)
  end
  self._blocks, self._heights, self._width, self._length = blocks, heights, width, math.max(y - (self.gap or 0), 0)
  return blocks
end

function page.measure(self, width)
  blocks_of(self, width)
  return width, self._length
end

--- The height that is shown, which is of whole lines; the pixels out of sight above; and the most that there can be.
local function window_of(self)
  blocks_of(self, self.box.width)
  local line = paint.measure("").line_height
  local height = self._length <= self.box.height and self.box.height or math.max(self.box.height // line, 1) * line
  local most = math.max(self._length - height, 0)
  return height, math.min(self._above or most, most), most
end

function page.draw(self, canvas, box)
  local height, above = window_of(self)
  canvas:clip(box.x, box.y, box.width, height)
  for _, block in ipairs(self._blocks) do
    if block.y < above + height and block.y + self._heights[block.text] > above then
      canvas:text(block.text, box.x, box.y + block.y - above, paint.style({ color = block.color, width = self._width }))
    end
  end
  canvas:clip()
  paint.scroll_bar(canvas, box, above, height, self._length)
end

--- Scrolls down by that many lines, or up for fewer than none.
---@param lines integer
function wend.Page:scroll(lines)
  if not self.box then return end
  local _, above, most = window_of(self)
  local wanted = math.max(0, math.min(above + lines * paint.measure("").line_height, most))
  self._above = not (self.from_end and wanted == most) and wanted or nil
  if wanted ~= above then self:set() end
end

function page.act(self, action)
  if action ~= "up" and action ~= "down" then return false end
  self:scroll(action == "up" and -1 or 1)
  return true
end

function page.point(self, _, _, _, wheel)
  self:scroll(-3 * wheel)
end

--- Text that `up`, `down` and the wheel scroll.
---@param fields Page
---@return Page
function wend.gui.page(fields)
  return widgets.make(page, fields)
end
