-- The windows of a battle: the line at the top, the enemies' names, and the party's health.
local choices = require "wend.battle.choices"
local narration = require "wend.battle.narration"
local paint = require "wend.gui.paint"
local turns = require "wend.battle.turns"

local panels = {}

local MOST_ROWS = 4

---@alias _Gauge {member: Fighter, box: Box, look: integer?}

--- Where the two lower windows are.
---@param battle Battle
---@return {left: Box, right: Box, row: integer, rows: integer, padding: integer}
function panels.layout(battle)
  local width, height = wend.gui.size()
  local row, padding = paint.measure("").line_height + 1, wend.gui.theme().padding
  local rows = math.max(3, math.min(#battle.party, MOST_ROWS))
  local tall, split = rows * row + 2 * padding, width * 2 // 5
  return {
    row = row, rows = rows, padding = padding,
    left = { x = 0, y = height - tall, width = split, height = tall },
    right = { x = split, y = height - tall, width = width - split, height = tall },
  }
end

---@param canvas Canvas
---@param text string
---@param box {x: number, y: number, width: number}
---@param color string
---@param to_right? boolean
local function write(canvas, text, box, color, to_right)
  text = wend.text.escape(text)
  local measure = paint.measure(text)
  canvas:clip(box.x, box.y, box.width + 1, measure.line_height + 1)
  canvas:text(text, to_right and box.x + box.width - measure.width or box.x, box.y, paint.style { color = color })
  canvas:clip()
end

---@param canvas Canvas
---@param box Box
---@param share number
---@param color string
local function bar(canvas, box, share, color)
  canvas:box(box.x - 1, box.y - 1, box.width + 2, box.height + 2, paint.color("shadow"))
  canvas:box(box.x, box.y, box.width, box.height, paint.color("selection"))
  local filled = math.ceil(box.width * share)
  canvas:box(box.x, box.y, filled, box.height, paint.color(color))
  if box.height > 2 then canvas:box(box.x, box.y, filled, 1, "#ffffff60") end
end

--- Shows a line at the top of the view; or, for nil, none.
---@param canvas Canvas
---@param text? string
function panels.message(canvas, text)
  canvas:clear()
  if not text or text == "" then return end
  local width, padding = wend.gui.size(), wend.gui.theme().padding
  text = wend.text.escape(text)
  local room = width - 4 * padding - 8
  local measure = paint.measure(text, nil, room)
  local box = { y = 4, width = math.max(measure.width + 4 * padding, width // 2) }
  box.x, box.height = (width - box.width) // 2, measure.height + 2 * padding - 2
  paint.panel(canvas, box)
  canvas:text(text, (width - room) // 2, box.y + padding - 1, paint.style { width = room, align = "center" })
end

---@param canvas Canvas
---@param battle Battle
---@param layout table
local function draw_enemies(canvas, battle, layout)
  local box, padding = layout.left, layout.padding
  paint.panel(canvas, box)
  local standing = choices.among(battle.enemies)
  local columns = #standing > layout.rows and 2 or 1
  local width = (box.width - 2 * padding - 4) // columns
  for index = 1, math.min(#standing, 2 * layout.rows) do
    local x = box.x + padding + 2 + (index - 1) // layout.rows * width
    local y = box.y + padding + (index - 1) % layout.rows * layout.row
    write(canvas, standing[index]:name(), { x = x, y = y, width = width - 2 }, "text")
  end
end

---@param canvas Canvas
---@param member Fighter
---@param row Box
---@param look {active: boolean, gauges: _Gauge[]?, mana: boolean}
local function draw_member(canvas, member, row, look)
  local most, most_mana = member:stat("health"), member:stat("mana")
  local share = member.health / most
  local color = member.health == 0 and "dim" or share <= 0.25 and "bad" or "text"
  local right = row.x + row.width
  if look.active then canvas:box(row.x - 2, row.y, row.width + 4, row.height, paint.color("selection")) end
  -- The columns are laid from the right, and the name has what is left.
  local function room_for_bar(width)
    right = right - width - 4
    return { x = right + 4, y = row.y + row.height // 2 - 2, width = width, height = 4 }
  end
  local function figures(width, text, text_color)
    right = right - width - 4
    write(canvas, text, { x = right + 3, y = row.y, width = width }, text_color, true)
  end
  if look.gauges then table.insert(look.gauges, { member = member, box = room_for_bar(18) }) end
  if look.mana then
    local unit = " " .. wend.translate("MP")
    figures(paint.measure("00" .. unit).width, most_mana > 0 and member.mana .. unit or "", "#9cc8ff")
  end
  bar(canvas, room_for_bar(look.gauges and look.mana and 22 or 40), share, share <= 0.25 and "bad" or "good")
  local health = ("%d/%d"):format(member.health, most)
  figures(paint.measure(health).width, health, color)
  -- A status takes turns with the name, which leaves room for both.
  local status = wend.tick // 60 % 2 == 1 and next(member.statuses)
  local name = status and narration.status(status) or member:name()
  color = status and "bad" or look.active and "accent" or color
  write(canvas, name, { x = row.x, y = row.y, width = right - row.x }, color)
end

--- Draws the gauges, unless all look as they did. They fill in every tick, so they have a canvas of their own.
---@param canvas Canvas
---@param gauges _Gauge[]
function panels.gauges(canvas, gauges)
  local has_changed = false
  for _, gauge in ipairs(gauges) do
    local share = gauge.member.gauge / turns.FULL_GAUGE
    local look = math.ceil(gauge.box.width * share) + (share >= 1 and 1 or 0)
    has_changed, gauge.look = has_changed or look ~= gauge.look, look
  end
  if not has_changed then return end
  canvas:clear()
  for _, gauge in ipairs(gauges) do
    local share = gauge.member.gauge / turns.FULL_GAUGE
    bar(canvas, gauge.box, share, share >= 1 and "accent" or "border")
  end
end

--- Draws the two lower windows, and says where the gauges go. A long party scrolls to whoever is `active`.
---@param canvas Canvas
---@param battle Battle
---@param active? Fighter
---@param is_asking? boolean A menu has the left window's place.
---@return _Gauge[]
function panels.status(canvas, battle, active, is_asking)
  local layout = panels.layout(battle)
  local box, padding = layout.right, layout.padding
  canvas:clear()
  if not is_asking then draw_enemies(canvas, battle, layout) end
  paint.panel(canvas, box)
  local above, look = 0, { gauges = battle.encounter.order == "gauges" and {} or nil, mana = false }
  for index, member in ipairs(battle.party) do
    look.mana = look.mana or member:stat("mana") > 0
    if member == active then above = math.max(0, index - layout.rows) end
  end
  for place = 1, math.min(#battle.party, layout.rows) do
    local member = battle.party[above + place]
    local row = { x = box.x + padding + 2, y = box.y + padding + (place - 1) * layout.row }
    row.width, row.height = box.width - 2 * padding - 4, layout.row
    look.active = member == active
    draw_member(canvas, member, row, look)
  end
  return look.gauges or {}
end

return panels
