-- ports/web/check puts this before the sample's game.lua. It prints what the checks watch, as JSON, when that changes.
wend.on("press", function(_, action)
  print("press " .. action)
  if action == "use" then wend.save("quick") end
end)

local function quoted(text) return '"' .. text:gsub('[%c"\\]', " ") .. '"' end

-- Each text on each canvas, with the middle of each of its words in the canvas's pixels.
local drawn, clear, draw_text = {}, wend.Canvas.clear, wend.Canvas.text
local shown_controls = "null" -- The list for a new player, which is on no screen.
function wend.Canvas.clear(canvas)
  drawn[canvas] = nil
  return clear(canvas)
end
function wend.Canvas.text(canvas, text, x, y, style)
  local words = {}
  if text:find("Walk") then shown_controls = quoted((text:gsub("{.-}", ""))) end
  local function measure(part) return wend.text.measure(part, { font = style and style.font }) end
  for word, after in text:gmatch("(%S+)()") do
    local middle = x + measure(text:sub(1, after - 1)).width - measure(word).width / 2
    words[#words + 1] = ("[%s, %s, %s]"):format(quoted(word), middle, y + measure(word).height / 2)
  end
  drawn[canvas] = drawn[canvas] or {}
  if words[1] then table.insert(drawn[canvas], table.concat(words, ", ")) end
  return draw_text(canvas, text, x, y, style)
end

local printed
wend.system(function()
  local hero, top, slots = wend.party.leader, wend.gui.top(), {}
  for index, save in ipairs(wend.saves()) do slots[index] = quoted(save.slot) end
  local state = ('{"x": %s, "has_screen": %s, "saves": [%s], "words": [%s], "size": [%d, %d], "music": %s, '
    .. '"herbs": %d, "controls": %s}'):format(hero and hero.x or "null", top ~= nil, table.concat(slots, ", "),
    table.concat(top and drawn[top._canvas] or {}, ", "), wend.gui.size(), select(2, wend.gui.size()),
    wend.sound.music_volume, wend.inventory.count("herb"), shown_controls)
  if state ~= printed then print(state) end
  printed = state
end, { while_paused = true })
