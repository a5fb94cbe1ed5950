-- The HUD's own small pictures. Each has a dark edge round light colours, and so shows on any ground.
local fitting = require "wend.gui.fitting"
local paint = require "wend.gui.paint"

local glyphs = {}

local INKS = {
  ["#"] = "shadow", r = "#ee3f4f", d = "#b02444", w = "#fff6e8", y = "#ffd04a", o = "#c98a22", b = "#b98552",
  n = "#85562f",
}
local DRAINED = { r = "#555a80", d = "#41456a", w = "#555a80" }

local PICTURES = {
  heart = {
    " ### ### ",
    "#rrr#rrr#",
    "#rwrrrrr#",
    "#rrrrrrd#",
    " #rrrrd# ",
    "  #rrd#  ",
    "   #d#   ",
    "    #    ",
  },
  coin = {
    "  ####  ",
    " #yyyy# ",
    "#ywyyyo#",
    "#ywyoyo#",
    "#yyyoyo#",
    "#yyyoyo#",
    "#yyyyyo#",
    " #oooo# ",
    "  ####  ",
  },
  key = {
    " ##### ",
    "#wyyyy#",
    "#y###o#",
    "#yyyyo#",
    " ##y## ",
    "  #y## ",
    "  #yyo#",
    "  #y## ",
    "  #yoo#",
    "   ### ",
  },
  bag = {
    " ####### ",
    " #bbbbn# ",
    "  #yyo#  ",
    " #bbbbb# ",
    "#bwbbbbn#",
    "#bbbbbbn#",
    "#bbbbbnn#",
    " #nnnnn# ",
    "  #####  ",
  },
}

--- How many of the GUI's pixels make one of a picture's, so that it keeps up with the font.
---@return integer
function glyphs.unit()
  return (fitting.scaled(12) + 3) // 12
end

---@param name string
---@return integer
---@return integer
function glyphs.size(name)
  local unit = glyphs.unit()
  return #PICTURES[name][1] * unit, #PICTURES[name] * unit
end

--- With `full`, the columns after that one are drained of colour.
---@param canvas Canvas
---@param name string
---@param x integer
---@param y integer
---@param full? integer
function glyphs.draw(canvas, name, x, y, full)
  local unit = glyphs.unit()
  for row, letters in ipairs(PICTURES[name]) do
    local first, running = 1, nil
    for column = 1, #letters + 1 do
      local letter = letters:sub(column, column)
      local ink = full and column > full and DRAINED[letter] or INKS[letter]
      if ink ~= running then
        local left, top = x + (first - 1) * unit, y + (row - 1) * unit
        if running then canvas:box(left, top, (column - first) * unit, unit, paint.color(running)) end
        first, running = column, ink
      end
    end
  end
end

return glyphs
