-- What a chest or a pick-up holds, and how the party comes by it.
local kit = require "wend.dungeon.kit"
local ticks = require "wend.ticks"

local treasure = {}

local RISE_TICKS = 16

--- The declarations of the fields that say what it holds.
---@return table
function treasure.fields()
  return {
    gives = { type = "item", description = "The item that it holds." },
    amount = { type = "count", description = "How many of that item; one if it is blank or 0." },
    money = { type = "count", description = "The money that it holds." },
  }
end

--- False where it holds an item of which the party can carry no more.
---@param self Entity
---@return boolean
function treasure.fits(self)
  local item = kit.field(self, "gives")
  return not item or wend.inventory.room(item) > 0
end

--- Gives the party what it holds. Returns a line about each part of that.
---@param self Entity
---@return string[]
function treasure.give(self)
  local item, money, lines = kit.field(self, "gives"), kit.field(self, "money"), {}
  if item then
    local values = { item = wend.inventory.name(item), count = wend.inventory.add(item, kit.field(self, "amount")) }
    lines[1] = values.count > 1 and wend.translate("Found: %{item} x%{count}.", values)
      or wend.translate("Found: %{item}.", values)
  end
  if money then
    wend.inventory.earn(money)
    lines[#lines + 1] = wend.translate("Found money: %{count}.", { count = money })
  end
  return lines
end

--- Plays the fanfare, lifts the icon of what it gave over it, and waits until those lines have been read.
---@param self Entity
---@param lines string[]
---@param is_used_up? boolean It is destroyed first.
function treasure.celebrate(self, lines, is_used_up)
  kit.sound("fanfare")
  kit.burst(self, { "#fff4b0", "#ffd040", "#ffffff" }, 18)
  local item, x, y = kit.field(self, "gives"), kit.middle(self)
  local icon = item and wend.inventory.definition(item).icon
  if is_used_up then self:destroy() end
  local canvas <close> = icon and wend.canvas { world = true } or nil
  if icon and canvas then
    local width, height = wend.picture_size(icon)
    canvas:sprite(icon, -width // 2, -height)
    canvas:move_to(x, y)
    wend._take_stage()
    local _ <close> = wend.input.lock()
    ticks.count(1, RISE_TICKS, function(tick) canvas:move_to(x, y - 14 * (1 - (1 - tick / RISE_TICKS) ^ 2)) end)
  end
  for _, line in ipairs(lines) do wend.log(line) end
  wend.say(table.concat(lines, "\n"), { translate = false })
end

return treasure
