-- Shows the log's latest story lines and errors for a few seconds, at the bottom left. It reads no input and sends
-- no event, so what the log holds cannot change play.
local covers = require "wend.gui.covers"
local fitting = require "wend.gui.fitting"
local log_lines = require "wend.screens.log_lines"
local paint = require "wend.gui.paint"

---@class Settings
---@field ticker? boolean False keeps story lines and errors from showing over the game.

local order, margin, most_entries, most_error_lines = 500, 4, 3, 2
local ticks_shown, ticks_between_looks = { story = 240, error = 600 }, 20

local log = wend.adventure_log
local seen = log.count -- The log outlives a game that was loaded over, and those lines have had their time.
local entries = {}
local canvas, clock

--- It keeps to the lower half of the view, where older lines give way. An error is only begun: the log has the rest.
local function draw()
  local width, y = wend.gui.size()
  local top = y // 2
  width, y = width - 2 * margin - 6, y - margin
  local bottom, widest = y, 0
  canvas:clear()
  for index = #entries, 1, -1 do
    local entry = entries[index]
    local measure = paint.measure(entry.text, nil, width)
    local lines = entry.is_error and math.min(#measure.line_ends, most_error_lines) or #measure.line_ends
    local room = math.max((y - top) // measure.line_height, 1)
    if index < #entries and y - lines * measure.line_height < top then break end
    local box = { x = margin + 3, width = width, height = math.min(lines, room) * measure.line_height + 1 }
    y = y - box.height
    box.y, widest = y, math.max(widest, measure.width + 6)
    canvas:box(margin, y, measure.width + 6, box.height, paint.color("backdrop"))
    fitting.write(canvas, entry.text, box, { color = entry.color }, wend.tick - (entry.is_error and 0 or entry.age))
  end
  covers.set("ticker", entries[1] and { x = margin, y = y, width = widest, height = bottom - y })
end

local function take_new_lines()
  for _, line in ipairs(log.lines(seen)) do
    if ticks_shown[line.level] then
      local entry = log_lines.paragraph(line) --[[@as table]]
      local lines = #paint.measure(entry.text, nil, wend.gui.size() - 2 * margin - 6).line_ends
      entry.age, entry.is_error = 0, line.level == "error"
      entry.ticks = math.max(ticks_shown[line.level], entry.is_error and 0 or 60 * (lines + 1))
      entries[#entries + 1] = entry
      if #entries > most_entries then table.remove(entries, 1) end
    end
  end
  seen = log.count
end

--- Runs only while there are entries. A screen may cover them, so their time passes only when none is open.
local function age()
  while entries[1] do
    wend.wait(ticks_between_looks / 60)
    for index = wend.gui.top() and 0 or #entries, 1, -1 do
      entries[index].age = entries[index].age + ticks_between_looks
      if entries[index].age >= entries[index].ticks then table.remove(entries, index) end
    end
    draw()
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
