--- Makes a check that refuses any key of a table but these, which are separated by spaces. A list's items pass, and so
--- do names that start with `_`.
---@param what string
---@param names string
---@return fun(given: table)
return function(what, names)
  local known = {}
  for name in names:gmatch("%S+") do known[name] = true end
  return function(given)
    for key in pairs(given) do
      if type(key) == "string" and not known[key] and key:sub(1, 1) ~= "_" then
        error(('%s has no "%s"; it has %s'):format(what, key, (names:gsub("%s+", ", "))))
      end
    end
  end
end
