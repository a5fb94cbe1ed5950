-- Whole numbers from a game's decimals, as they come out on paper. In floating point, 90 * 0.7 is just short of 63.
local rounding = {}

---@param value number
---@return integer
function rounding.down(value)
  if math.type(value) == "integer" then return value end
  return math.floor(value + math.min(math.max(math.abs(value) * 1e-14, 1e-9), 1e-3))
end

--- A half goes up.
---@param value number
---@return integer
function rounding.nearest(value) return rounding.down(value + 0.5) end

return rounding
