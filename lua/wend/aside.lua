-- Values that saves keep but that are no progress, such as the hour: they change all the time and use nothing up, so
-- checkpoints, hashes and the monkeys' laws must not see them. Progress leaves out every table that has only tables
-- under it, so each value is kept as the key of an empty one.
local aside = {}

---@alias _Aside table<string, table>

--- The text that `wrap` was given, or nil.
---@param wrapped? _Aside
---@return string?
function aside.unwrap(wrapped)
  return wrapped and (next(wrapped))
end

--- What to put in a store for a text.
---@param text string
---@return _Aside
function aside.wrap(text)
  return { [text] = {} }
end

return aside
