-- Says how two values differ.
local comparing = {}

---@param value any
---@param depth? integer
---@return string
function comparing.show(value, depth)
  if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  if type(value) ~= "table" then return tostring(value) end
  if getmetatable(value) and tostring(value):find("^entity") then return tostring(value) end
  if (depth or 0) == 2 then return "{ ... }" end
  local parts = {}
  for key, field in pairs(value) do
    if #parts == 8 then
      parts[9] = "..."
      break
    end
    local label = key == #parts + 1 and "" or tostring(key) .. " = "
    parts[#parts + 1] = label .. comparing.show(field, (depth or 0) + 1)
  end
  return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

--- The path to the first difference, such as ".party[2]", and the two values there. Nil where there is none.
---@param got any
---@param wanted any
---@param seen? table<table, table> The pairs that are being compared already.
---@return string?, any, any
function comparing.difference(got, wanted, seen)
  if got == wanted then return nil end
  if type(got) ~= "table" or type(wanted) ~= "table" or comparing.show(got, 2) ~= comparing.show(wanted, 2) then
    return "", got, wanted
  end
  seen = seen or {}
  if seen[got] == wanted then return nil end
  seen[got] = wanted
  for _, side in ipairs({ wanted, got }) do
    for key in pairs(side) do
      local path, one, other = comparing.difference(got[key], wanted[key], seen)
      if path then
        return (type(key) == "string" and "." .. key or "[" .. comparing.show(key) .. "]") .. path, one, other
      end
    end
  end
  return nil
end

return comparing
