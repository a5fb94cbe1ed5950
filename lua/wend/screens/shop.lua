-- The screen on which the party buys and sells.
local fitting = require "wend.gui.fitting"
local keys = require "wend.gui.keys"
local paint = require "wend.gui.paint"
local parts = require "wend.screens.item_parts"
local trade = require "wend.trade"

--- What is for sale.
---@class Shop
---@field [integer] ItemName|{item: ItemName, price: Count?} A ware, with the item's price or one of the shop's own.
---@field title? Text Above the list.
---@field buys? number|false The share of an item's price that the shop pays, 0.5 by default; false to buy nothing.

local inventory = wend.inventory
local check_shop, check_ware = keys("wend.shop", "title buys"), keys("a ware", "item price")
local most_at_once = 99

local function wares_of(shop)
  local wares = {}
  for index, ware in ipairs(shop) do
    if type(ware) ~= "table" then ware = { item = ware } end
    check_ware(ware)
    local price = math.tointeger(ware.price or inventory.definition(ware.item).price)
    if not price or price < 0 then
      error(('wend.shop: "%s" needs a price that is a whole number, 0 or more'):format(ware.item))
    end
    wares[index] = { item = ware.item, price = price }
  end
  return wares
end

--- A row for a deal, which can be made at most `most` times.
local function offer(item, price, most)
  local row = parts.row(item, parts.money(price))
  row.price, row.most, row.disabled = price, math.min(most, most_at_once), most < 1
  return row
end

local function offers_to_buy(wares)
  local rows = {}
  for index, ware in ipairs(wares) do
    rows[index] = offer(ware.item, ware.price, trade.most_to_buy(ware.item, ware.price))
  end
  return rows
end

local function offers_to_sell(wares, share)
  local rows, prices = {}, trade.offers(wares, share)
  for _, entry in ipairs(inventory.list()) do
    local price = prices[entry.item]
    rows[#rows + 1] = price and offer(entry.item, price, entry.count) or nil
  end
  return rows
end

--- Asks how many, and returns that, or nil.
local function how_many(row, question)
  local gui, count = wend.gui, 1
  local list, button = gui.list({}), gui.list({})
  local function step(by)
    count = (count + by - 1) % row.most + 1
    local detail = (row.most > 1 and "< ×%d >" or "×%d"):format(count)
    list:set({ items = { { text = row.text, icon = row.icon, detail = detail } } })
    button:set({ items = { { text = question, detail = parts.money(count * row.price), color = "accent" } } })
  end
  local function adjust(_, by)
    paint.sound("move")
    step(by)
  end
  local function on_action(action)
    local by = ({ right = 1, up = 1, wheel_up = 1, left = -1, down = -1, wheel_down = -1 })[action]
    if by then adjust(1, by) end
    return by ~= nil
  end
  list:set({ on_adjust = adjust })
  step(0)
  local panel = gui.panel({ width = fitting.width(220), margin = fitting.margin(), gap = 3, list, button })
  return gui.show(panel, { dim = true, on_action = on_action }) and count
end

local function buy(row)
  local count = how_many(row, wend.translate("Buy"))
  if not count or not inventory.pay(count * row.price) then return end
  inventory.add(row.item, count)
  wend.emit("item_bought", row.item, count)
end

local function sell(row)
  local count = how_many(row, wend.translate("Sell"))
  if not count or not inventory.remove(row.item, count) then return end
  inventory.earn(count * row.price)
  wend.emit("item_sold", row.item, count)
end

--- Opens a shop, and waits until the player leaves it. Sends `item_bought` and `item_sold`, with item and count.
---@param shop Shop
function wend.shop(shop)
  check_shop(shop)
  local gui, wares = wend.gui, wares_of(shop)
  local list, body, describe_row = parts.described_list(wend.translate("Nothing"))
  local carried = gui.label({ color = "dim", align = "right", width = "fill" })
  local function describe(index)
    local row = list.items[index] --[[@as table?]]
    describe_row(index, list)
    carried:set({ text = row and wend.translate("You have %{count}", { count = inventory.count(row.item) }) or "" })
  end
  list:set({ on_select = describe })
  local tabs = gui.list({
    items = { wend.translate("Buy"), wend.translate("Sell") }, columns = 2, tabs = true, _reflows = true,
  })
  local bar = gui.row({ _stacks = true, tabs, carried })
  local window, money = parts.window(wend.translate(shop.title or "Shop"), { bar, body })

  local function refresh()
    list:set({ items = tabs.selected == 1 and offers_to_buy(wares) or offers_to_sell(wares, shop.buys or 0.5) })
    money:set({ text = parts.money(inventory.money()) })
    describe(list.selected)
  end
  local shown_tab = 1
  local function on_update()
    if shown_tab == tabs.selected then return end
    shown_tab = tabs.selected
    list:set({ selected = 1 })
    refresh()
  end
  local function on_action(action)
    if shop.buys == false or action ~= "left" and action ~= "right" then return false end
    paint.sound("move")
    tabs:set({ selected = action == "left" and 1 or 2 })
    return true
  end

  tabs:set({ visible = shop.buys ~= false })
  refresh()
  local screen <close> = gui.open(window, {
    pause = true, dim = true, focus = list, on_action = on_action, on_update = on_update,
  })
  for index, widget in screen.wait, screen do
    if widget == tabs then
      screen:focus(list)
    else
      (tabs.selected == 1 and buy or sell)(list.items[index])
      refresh()
    end
  end
end
