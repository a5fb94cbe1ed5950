-- Shows the log's latest story lines and errors for a few seconds, at the bottom left. It reads no input and sends
-- no event, so what the log holds cannot change play.
local log_lines = require "wend.screens.log_lines"
local paint = require "wend.gui.paint"

---@class Settings
---@field ticker? boolean False keeps story lines and errors from showing over the game.

local order, margin, most_entries, most_lines = 500, 4, 3, 2
local ticks_shown, ticks_between_looks = { story = 240, error = 600 }, 20

local log = wend.adventure_log
local seen = log.count -- The log outlives a game that was loaded over, and those lines have had their time.
local entries = {}
local canvas, clock

local function draw()
  local width, y = wend.gui.size()
  width, y = width - 2 * margin - 6, y - margin
  canvas:clear()
  for index = #entries, 1, -1 do
    local entry = entries[index]
    local measure = paint.measure(entry.text, nil, width)
    local height = math.min(#measure.line_ends, most_lines) * measure.line_height + 1
    y = y - height
    canvas:box(margin, y, measure.width + 6, height, paint.color("backdrop"))
    local style = paint.style({ color = entry.color, width = math.max(width, 1), lines = most_lines })
    canvas:text(entry.text, margin + 3, y, style)
  end
end

local function take_new_lines()
  for _, line in ipairs(log.lines(seen)) do
    if ticks_shown[line.level] then
      entries[#entries + 1] = log_lines.paragraph(line)
      entries[#entries].ticks_left = ticks_shown[line.level]
      if #entries > most_entries then table.remove(entries, 1) end
    end
  end
  seen = log.count
end

--- Runs only while there are entries. A screen may cover them, so their time passes only when none is open.
local function age()
  while entries[1] do
    wend.wait(ticks_between_looks / 60)
    local before = #entries
    for index = wend.gui.top() and 0 or before, 1, -1 do
      entries[index].ticks_left = entries[index].ticks_left - ticks_between_looks
      if entries[index].ticks_left <= 0 then table.remove(entries, index) end
    end
    if #entries < before then draw() end
  end
end

wend.on("_logged", function()
  if wend.settings.ticker == false then return end
  take_new_lines()
  if not entries[1] then return end
  canvas = canvas or wend.canvas({ order = order, scale = wend.gui.theme().scale })
  if not (clock and clock:active()) then clock = wend.start(age, { lasting = true, while_paused = true }) end
  draw()
end)
