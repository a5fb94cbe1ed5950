-- Looks things up in the tables of game.lua, such as `items` and `quests`.
local definitions = {}

--- Raises the error for a name that is not among the known ones, with the nearest of those.
---@param kind string
---@param name string
---@param names string[]
---@param hint string What to say where none is near.
---@return any # Never.
function definitions.fail_unknown(kind, name, names, hint)
  local nearest = wend.suggest(name, names)
  error(('no %s "%s"; %s'):format(kind, name, nearest and ('did you mean "%s"?'):format(nearest) or hint), 0)
end

--- The entry with that name under a key of game.lua.
---@param setting string
---@param kind string
---@param name string
---@return table
function definitions.get(setting, kind, name)
  local all = wend.settings[setting] or {}
  if all[name] == nil then
    local names = {}
    for known in pairs(all) do names[#names + 1] = tostring(known) end
    definitions.fail_unknown(kind, name, names, ("add it to `%s` in game.lua"):format(setting))
  elseif type(all[name]) ~= "table" then
    error(("%s.%s in game.lua must be a table, got a %s"):format(setting, name, type(all[name])), 0)
  end
  return all[name]
end

return definitions
