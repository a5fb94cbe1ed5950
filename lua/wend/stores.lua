-- What the library's stores must look like, so that a damaged save is refused before any of it is used.
local stores = {}

--- Gives the value to keep, or raises an error that names its path.
---@alias _StoreShape fun(value: any, path: string): any

---@type table<string, _StoreShape>
local expected, expected_kept = {}, {}

---@param wanted string
---@param fits fun(value: any): any
---@return _StoreShape
local function such_that(wanted, fits)
  return function(value, path)
    if fits(value) then return value end
    local got = type(value) == "table" and "a table" or type(value) == "string" and "a string" or tostring(value)
    error(("%s must be %s, got %s"):format(path, wanted, value == nil and "nothing" or got), 0)
  end
end

---@param value any
---@return integer?
local function whole(value)
  return type(value) == "number" and math.tointeger(math.floor(value)) or nil
end

local any_table = such_that("a table", function(value) return type(value) == "table" end)

stores.text = such_that("a string", function(value) return type(value) == "string" end)
stores.flag = such_that("true or false", function(value) return type(value) == "boolean" end)
stores.stage = such_that("a name or a number", function(value) return type(value) == "string" or whole(value) end)
stores.turns = such_that("a number or true", function(value) return value == true or type(value) == "number" end)

--- Any other number that fits is rounded down, since some JSON tools write 12 as 12.0.
---@param least integer
---@return _StoreShape
function stores.integer(least)
  local check = such_that(("a whole number from %d"):format(least), function(value)
    return whole(value) and value >= least
  end)
  return function(value, path) return whole(check(value, path)) end
end

---@param shape _StoreShape
---@return _StoreShape
function stores.optional(shape)
  return function(value, path)
    if value ~= nil then return shape(value, path) end
  end
end

--- It may have other keys too.
---@param fields table<string, _StoreShape>
---@return _StoreShape
function stores.record(fields)
  return function(value, path)
    any_table(value, path)
    for key, shape in pairs(fields) do value[key] = shape(value[key], path .. "." .. key) end
    return value
  end
end

---@param shape _StoreShape
---@return _StoreShape
function stores.by_name(shape)
  return function(value, path)
    for key, each in pairs(any_table(value, path)) do
      stores.text(key, "each key of " .. path)
      value[key] = shape(each, ("%s[%q]"):format(path, key))
    end
    return value
  end
end

---@param shape _StoreShape
---@return _StoreShape
function stores.list(shape)
  return function(value, path)
    local count = 0
    for _ in pairs(any_table(value, path)) do
      count = count + 1
      if value[count] == nil then error(path .. " must be a list with no gaps", 0) end
      value[count] = shape(value[count], ("%s[%d]"):format(path, count))
    end
    return value
  end
end

--- The module that owns a store says this, so one that replaces it is free to keep something else there.
---@param name string
---@param shape _StoreShape
function stores.expect(name, shape)
  expected[name] = shape
end

--- The same for a key of the table that the library keeps for an entity.
---@param key string
---@param shape _StoreShape
function stores.expect_kept(key, shape)
  expected_kept[key] = stores.optional(shape)
end

--- The engine calls it with a save's stores, by name, and with those tables, by id.
---@param all table<string, table>
---@param kept table<string, table>
function stores.check(all, kept)
  for id, each in pairs(kept) do
    for key, shape in pairs(expected_kept) do shape(each[key], ("the %s of %s"):format(key, id)) end
  end
  for name, shape in pairs(expected) do shape(all[name] or {}, ("wend.store(%q)"):format(name)) end
end

return stores
