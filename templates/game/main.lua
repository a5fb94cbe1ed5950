-- Runs each time a game is started or loaded.
local gui = wend.gui

local purse = gui.label { text = tostring(wend.inventory.money()) }
local coin = gui.image { picture = { sheet = "art/items.json", animation = "coin" } }
gui.hud(gui.row { anchor = "top_left", margin = 4, gap = 2, align = "center", coin, purse })

wend.on("money_changed", function()
  purse:set { text = tostring(wend.inventory.money()) }
end)
