-- The boxes that passing notices take up, in the GUI's pixels. The HUD keeps out of them.
local covers = { revision = 0 }

---@type table<string, Box>
local boxes = {}

---@param name string
---@param box? Box Nil once it has gone.
function covers.set(name, box)
  if not (box or boxes[name]) then return end
  boxes[name], covers.revision = box, covers.revision + 1
end

---@param box Box
---@return boolean
function covers.meet(box)
  for _, other in pairs(boxes) do
    local is_across = box.x < other.x + other.width and other.x < box.x + box.width
    if is_across and box.y < other.y + other.height and other.y < box.y + box.height then return true end
  end
  return false
end

return covers
