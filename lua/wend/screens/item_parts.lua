-- What the inventory, equipment and shop screens share.
local paint = require "wend.gui.paint"

local typed = require "wend.dialogue.typed"

local parts = {}

local widest, tallest = 300, 200

---@return Widget
local function rule()
  local function draw(canvas, box) canvas:box(box.x, box.y, box.width, 1, paint.color("selection")) end
  return wend.gui.drawing({ height = 1, draw = draw })
end

--- A panel with a title and a note at its top, and these widgets under them. Returns it and the note.
---@param title string
---@param body Widget[]
---@return Widget
---@return Label
function parts.window(title, body)
  local gui = wend.gui
  local width, height = gui.size()
  local note = gui.label({ color = "accent" })
  local heading = gui.row({ gui.label({ text = title, color = "accent", width = "fill" }), note })
  return gui.panel({
    width = math.min(width - 8, widest), height = math.min(height - 8, tallest), gap = 3,
    heading, rule(), table.unpack(body),
  }), note
end

--- A list of item rows, over two or more lines about the selected one. Returns the list, the widget that holds both,
--- and a function that shows the description of a row, for another list's `on_select`.
---@param empty string
---@return List
---@return Widget
---@return fun(index: integer, list: table)
function parts.described_list(empty)
  local gui = wend.gui
  local words = gui.label({})
  local function describe(index, list)
    words:set({ text = list.items[index] and list.items[index].description or "" })
  end
  local list = gui.list({ height = "fill", empty = empty, on_select = describe })
  local two_lines = gui.drawing({ height = 2 * paint.measure("").line_height })
  local description = gui.row({ gap = 0, align = "start", two_lines, words })
  return list, gui.column({ height = "fill", gap = 3, list, rule(), description }), describe
end

---@param sum integer
---@return string
function parts.money(sum)
  return wend.translate("%{sum} G", { sum = sum })
end

--- An item as a row of a list.
---@param item string
---@param detail? string
---@return table
function parts.row(item, detail)
  local definition = wend.inventory.definition(item)
  return {
    item = item, text = wend.inventory.name(item), icon = definition.icon, detail = detail,
    description = wend.translate(definition.description or ""),
  }
end

--- A script's name, such as "magic_ring", as a player reads it: "Magic ring", translated.
---@param name string
---@return string
function parts.caption(name)
  return wend.translate((name:gsub("_", " "):gsub("^%l", string.upper)))
end

---@param member Entity
---@return string
function parts.name_of(member)
  if member.display_name then return wend.text.escape(typed.name(member.display_name)) end
  return wend.text.escape(parts.caption(member.name ~= "" and member.name or member.prefab or ""))
end

return parts
