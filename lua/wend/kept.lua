-- What the library keeps for an entity: plain data that hangs on its id, and is back before its `on_spawn` runs.

--- The entity's table, made where it has none. To only look, read `entity._kept`.
---@param entity Entity
---@return table
return function(entity)
  local kept = entity._kept
  if not kept then
    kept = {}
    entity._kept = kept
  end
  return kept
end
