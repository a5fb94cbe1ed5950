-- Screens that are broken on purpose, to show that `ink` finds what the other tests count on it to find.
local ink = require "ink"
local paint = require "wend.gui.paint"

local gui = wend.gui

local function drawn(draw)
  return gui.drawing { width = 100, height = 40, draw = draw }
end

for fault, widget in pairs {
  ['"Menu" leaves the view'] = gui.label { text = "Menu", anchor = "right", x = 3 },
  ['"Menu" leaves its panel'] = gui.panel { height = 14, gui.label { text = "Menu", height = 12 } },
  ['"One" overlaps "Two"'] = gui.column { gap = -2, gui.label "One", gui.label "Two" },
  ['"Tw" ends in the middle of a word'] = gui.label { text = "Twig", width = 13 },
  ['"One " has lines that are not shown'] = gui.label { text = "One two", width = 24, height = 12 },
  ['"Menu" is clipped'] = drawn(function(canvas, box)
    canvas:clip(box.x, box.y, 9, 20)
    canvas:text("Menu", box.x, box.y, paint.style())
  end),
} do
  wend.test(fault, function(t)
    gui.open(widget)
    t:contains(ink.faults(function() return false end), fault)
  end)
end
