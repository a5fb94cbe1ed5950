-- Describes what a game's data should look like. A shape is a function of a value, its path and `report(message)`.
local rules = require "wend.combat.rules"

local shapes = {}

---@alias _Shape fun(value: any, path: string, report: fun(message: string))

---@param wanted string
---@param is_right fun(value: any): boolean
---@return _Shape
local function wanting(wanted, is_right)
  return function(value, path, report)
    if is_right(value) then return end
    local got = type(value) == "string" and ('"%s"'):format(value) or type(value) == "number" and tostring(value)
    report(("%s must be %s, got %s"):format(path, wanted, got or ("a " .. type(value))))
  end
end

---@param name string
---@return _Shape
local function of_type(name)
  return wanting("a " .. name, function(value) return type(value) == name end)
end

shapes.string, shapes.boolean, shapes.action = of_type "string", of_type "boolean", of_type "function"
shapes.table = of_type "table"
shapes.number = wanting("a number", function(value) return type(value) == "number" and math.abs(value) <= 1e9 end)
shapes.amount = wanting("a number, 0 or more", function(value)
  return type(value) == "number" and value >= 0 and value <= 1e9
end)
shapes.count = wanting("a whole number, 0 or more", function(value)
  return type(value) == "number" and value >= 0 and value <= 1e9 and value % 1 == 0
end)
shapes.share = wanting("from 0 to 1", function(value) return type(value) == "number" and value >= 0 and value <= 1 end)

---@type _Shape
function shapes.file(value, path, report)
  if type(value) ~= "string" then return shapes.string(value, path, report) end
  local is_inside, exists = pcall(wend.has_file, value)
  if not (is_inside and exists) then report(("%s: the game has no file %s"):format(path, value)) end
end

--- One of the names that a list has, or that a function gives when it is asked.
---@param kind string
---@param names string[]|fun(): string[]
---@return _Shape
function shapes.name(kind, names)
  return function(value, path, report)
    if type(value) ~= "string" then return shapes.string(value, path, report) end
    local known = type(names) == "function" and names() or names --[[@as string[] ]]
    for _, name in ipairs(known) do
      if name == value then return end
    end
    report(path .. ": " .. rules.unknown(kind, value, known))
  end
end

--- A key of one of game.lua's tables.
---@param kind string
---@param setting string
---@return _Shape
function shapes.entry(kind, setting)
  return shapes.name(kind, function()
    return rules.names(type(wend.settings[setting]) == "table" and wend.settings[setting] or nil)
  end)
end

--- The shape under the value's type, or else the one under `other`.
---@param choices table<string, _Shape>
---@return _Shape
function shapes.either(choices)
  return function(value, path, report) (choices[type(value)] or choices.other)(value, path, report) end
end

---@param each _Shape
---@return _Shape
function shapes.list(each)
  return function(value, path, report)
    if type(value) ~= "table" then return shapes.table(value, path, report) end
    for key, item in pairs(value) do
      if type(key) ~= "number" then return report(("%s must be a list, but has the key %s"):format(path, key)) end
      each(item, ("%s[%s]"):format(path, key), report)
    end
  end
end

---@param keys _Shape
---@param each _Shape
---@return _Shape
function shapes.map(keys, each)
  return function(value, path, report)
    if type(value) ~= "table" then return shapes.table(value, path, report) end
    for key, item in pairs(value) do
      keys(key, type(key) == "string" and path or "each key of " .. path, report)
      if item ~= false then each(item, ("%s.%s"):format(path, key), report) end
    end
  end
end

--- A table with these keys, any of which may be false or left out. `other(key)` may give the shape of any other.
---@param fields table<string, _Shape>
---@param other? fun(key: any): _Shape?, string[]? Or no shape, and more names to suggest.
---@return _Shape
function shapes.record(fields, other)
  return function(value, path, report)
    if type(value) ~= "table" then return shapes.table(value, path, report) end
    for key, item in pairs(value) do
      local shape, more
      if fields[key] then shape = fields[key] elseif other then shape, more = other(key) end
      if not shape then
        local names = rules.names(fields)
        table.move(more or {}, 1, #(more or {}), #names + 1, names)
        report(path .. ": " .. rules.unknown("key", key, names))
      elseif item ~= false then
        shape(item, (type(key) == "number" and "%s[%s]" or "%s.%s"):format(path, key), report)
      end
    end
  end
end

--- For `other`: a game's own keys are let through.
---@return _Shape
function shapes.any_key()
  return function() end
end

return shapes
