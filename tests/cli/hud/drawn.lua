-- Follows the texts, the hearts and the parts of maps that are on each canvas.
local glyphs = require "wend.hud.glyphs"

local drawn = { clears = 0 }

local by_canvas = {}

local function note(id, kind, value)
  by_canvas[id] = by_canvas[id] or {}
  table.insert(by_canvas[id], { kind = kind, value = value })
end

local function follow(owner, name, listener)
  local original = owner[name]
  owner[name] = function(...)
    listener(...)
    return original(...)
  end
end

for _, name in ipairs { "clear", "close", "__close" } do
  follow(wend.Canvas, name, function(canvas) by_canvas[canvas.id], drawn.clears = nil, drawn.clears + 1 end)
end
follow(wend.Canvas, "text", function(canvas, text) note(canvas.id, "text", text) end)
follow(glyphs, "draw", function(canvas, name, _, _, full) note(canvas.id, name, full or true) end)
follow(wend, "_draw_map", function(id, map) note(id, "map", map) end)

--- All of a kind that is on show. A heart is the number of its columns that have colour.
function drawn.all(kind)
  local found = {}
  for _, marks in pairs(by_canvas) do
    for _, mark in ipairs(marks) do found[#found + 1] = mark.kind == kind and mark.value or nil end
  end
  return found
end

function drawn.has(kind, value)
  for _, each in ipairs(drawn.all(kind)) do
    if each == value then return true end
  end
  return false
end

return drawn
