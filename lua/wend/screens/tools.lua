-- The screen on which the player puts a tool on the `use` button.
local menus = require "wend.menus"
local owned = require "wend.tools.owned"
local parts = require "wend.screens.item_parts"

local to_translate = menus.to_translate

--- Shows the party's tools, until the player chooses one or cancels. True where one was chosen.
---@return boolean
function wend.tools.open()
  local list, body, describe = parts.described_list(wend.translate("You have no tools."))
  local window, note = parts.window(wend.translate("Tools"), { body })
  local rows, chosen, selected = {}, wend.tools.chosen(), 1
  for index, item in ipairs(owned.choices()) do
    local left = wend.tools.ammunition(item)
    rows[index] = parts.row(item, left and "×" .. left)
    if item == chosen then selected = index end
  end
  list:set({ items = rows, selected = selected })
  note:set({ text = chosen and wend.inventory.name(chosen) or "" })
  describe(selected, list)
  local index = wend.gui.show(window, { pause = true, dim = true })
  return index ~= nil and wend.tools.choose(rows[index].item)
end

local entry = {
  name = "wend.tools", text = to_translate("Tools"), action = wend.tools.open,
  shown = function() return next(owned.all()) ~= nil end,
}
wend.menus.add("pause", entry, "items")
