--- For a `<close>` variable: the action runs however its block ends, even by an error or a cancelled script.
---@param action function
---@return table
return function(action) return setmetatable({}, { __close = action }) end
