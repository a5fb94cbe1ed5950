-- Hearts, coins and the key at the top left, and for a moment the name of each new area at the top right.
local gui = wend.gui

local HEART_WIDTH, HEART_HEIGHT, HEARTS_IN_A_ROW = 11, 10, 10
local HEARTS = { [0] = "art/hud/heart_empty.png", "art/hud/heart_half.png", "art/hud/heart_full.png" }

---@param canvas Canvas
---@param box Box
local function draw_hearts(canvas, box)
  local fighter = assert(wend.fighter(wend.party.leader))
  for index = 0, fighter:stat("health") // 2 - 1 do
    local halves = math.max(0, math.min(fighter.health - 2 * index, 2))
    local column, row = index % HEARTS_IN_A_ROW, index // HEARTS_IN_A_ROW
    canvas:sprite(HEARTS[halves], box.x + column * HEART_WIDTH, box.y + row * HEART_HEIGHT)
  end
end

local hearts = gui.drawing { width = HEARTS_IN_A_ROW * HEART_WIDTH, draw = draw_hearts }
local coins = gui.label ""
local key = gui.image { picture = "art/hud/key.png" }
local purse = gui.row { gap = 2, align = "center", gui.image { picture = "art/hud/coin.png" }, coins, key }
gui.hud(gui.column { anchor = "top_left", margin = 4, gap = 1, hearts, purse })

local function refresh()
  local most = assert(wend.fighter(wend.party.leader)):stat("health")
  hearts:set { height = math.ceil(most / 2 / HEARTS_IN_A_ROW) * HEART_HEIGHT }
  hearts:set() -- Draws them again, even where their height is the same.
  coins:set { text = tostring(wend.inventory.money()) }
  key:set { visible = wend.inventory.count("key") > 0 }
end

refresh()
for _, event in ipairs { "health", "level_up", "money_changed", "item_added", "item_removed" } do
  wend.on(event, refresh)
end

local place = gui.label { text = "", color = "accent" }
local banner = gui.panel { anchor = "top_right", margin = 4, visible = false, place }
gui.hud(banner)

local hiding ---@type Handle?
wend.on("enter", function()
  if hiding then hiding:cancel() end
  place:set { text = wend.translate(wend.area.properties.name or "") }
  banner:set { visible = true }
  hiding = wend.after(2.5, function() banner:set { visible = false } end)
end)
