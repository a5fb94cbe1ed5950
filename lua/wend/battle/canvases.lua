-- A battle is laid out in the GUI's pixels, while `Canvas:move_to` takes the view's.
local canvases = {}

---@param order integer
---@return Canvas
function canvases.new(order)
  return wend.canvas { order = order, scale = wend.gui.theme().scale }
end

---@param canvas Canvas
---@param x number
---@param y number
function canvases.move(canvas, x, y)
  local scale = wend.gui.theme().scale
  canvas:move_to(math.floor(x + 0.5) * scale, math.floor(y + 0.5) * scale)
end

return canvases
