-- What the player has typed, which is never translated, even where the game has a text of the same words.

local typed = {}

---@class _Stores
---@field ["wend.typed"]? table<string, boolean>

---@param text string
---@return string
function typed.note(text)
  wend.store("wend.typed")[text] = true
  return text
end

--- A name as the player reads it.
---@param name string
---@param values? table<string, string|number>
---@return string
function typed.name(name, values)
  return wend.store("wend.typed")[name] and name or wend.translate(name, values)
end

return typed
