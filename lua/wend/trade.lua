-- What a shop pays for things, and how many of a ware the party can take.
local rounding = require "wend.rounding"

local trade = {}

--- How many of an item the party has room and money for.
---@param item string
---@param price integer
---@return integer
function trade.most_to_buy(item, price)
  local room = wend.inventory.room(item)
  return price > 0 and math.min(room, wend.inventory.money() // price) or room
end

--- What a shop pays for each item in the bag that has a price. It never pays more than it asks, or the player could
--- make money for ever.
---@param wares {item: string, price: integer}[]
---@param share number
---@return table<string, integer>
function trade.offers(wares, share)
  local offers = {}
  for _, entry in ipairs(wend.inventory.list()) do
    offers[entry.item] = entry.definition.price and rounding.down(entry.definition.price * share)
  end
  for _, ware in ipairs(wares) do
    offers[ware.item] = offers[ware.item] and math.min(offers[ware.item], ware.price)
  end
  return offers
end

return trade
