-- Works each screen by the pointer alone, aiming at what is drawn.
local ink = require "ink"

local gui, translate = wend.gui, wend.translate

--- As a finger does: it lands with no move before.
local function tap(t, x, y, seconds)
  t:wait()
  t:hold(("pointer=%d,%d mouse=down"):format(x // 1, y // 1), seconds)
  t:hold(("pointer=%d,%d"):format(x // 1, y // 1))
  t:hold(("pointer=%d,%d"):format(x // 1, y // 1))
end

--- The middle of some words on the screen.
local function place_of(words, line_words)
  local line = assert(ink.find(line_words or words), words .. " is not in sight")
  local function width(text) return wend.text.measure(text).width * gui.theme().scale end
  local before = line.text:sub(1, line.text:find(words, 1, true) - 1)
  return line.x + width(before .. words) - width(words) // 2, line.y + line.height // 2
end

local function click(t, words, line_words)
  t:wait()
  tap(t, place_of(words, line_words))
end

local function hover(t, x, y, more)
  t:hold(("pointer=%d,%d %s"):format(x // 1, y // 1, more or ""))
  t:hold(("pointer=%d,%d"):format(x // 1, y // 1))
end

local function close(t)
  t:wait()
  hover(t, 0, 0)
  local strokes = ink.all("stroke")
  t:equal(#strokes, 2, "the strokes of close marks")
  tap(t, strokes[1].x + strokes[1].width // 2, strokes[1].y + strokes[1].height // 2)
end

--- A point on a widget's scroll bar, from 0 at its top to 1.
local function on_bar(widget, share)
  local box, scale = widget.box, gui.theme().scale
  return (box.x + box.width - 1) * scale, (box.y + (box.height - 1) * share) * scale
end

wend.test("a volume's arrows turn it down and up, and the rest of its row does neither", function(t)
  wend.start(wend.menus.options)
  wend.sound.effects_volume = 0.5
  t:wait()
  t:press("left")
  click(t, "<", "< 90% >")
  t:equal(wend.sound.music_volume, 0.8)
  click(t, ">", "< 80% >")
  click(t, translate("Music"))
  t:equal(wend.sound.music_volume, 0.9)
  local x, y = place_of(">", "< 50% >")
  tap(t, x, y, 1)
  t:equal(wend.sound.effects_volume, 1)
end)

wend.test("languages go both ways, under their own names", function(t)
  wend.language = "en"
  wend.start(wend.menus.options)
  t:wait()
  t:press("down", "down")
  click(t, "<", "< English >")
  t:equal(wend.language, "pt_BR")
  t:equal(gui.top().focused.items[3].detail, "< Português (Brasil) >")
  local name = require "wend.screens.language_names"
  t:equal({ name "pt-BR", name "en_AU", name "xx" }, { "Português (Brasil)", "English (AU)", "xx" })
end)

wend.test("a shop's count changes without buying, and its button buys", function(t)
  wend.start(function() wend.shop { "stone2" } end)
  click(t, "Stone 2")
  click(t, ">", "< ×1 >")
  click(t, ">", "< ×2 >")
  click(t, "<", "< ×3 >")
  click(t, "Stone 2")
  t:equal(wend.inventory.count("stone2"), 0)
  click(t, translate("Buy"))
  t:equal({ wend.inventory.count("stone2"), wend.inventory.money() }, { 2, 2496 })
end)

wend.test("tabs turn at a click, and not as the mouse passes", function(t)
  wend.start(function() wend.shop { "stone2" } end)
  t:wait()
  hover(t, place_of(translate("Sell")))
  assert(ink.find("Stone 2"))
  click(t, translate("Sell"))
  assert(not ink.find("Stone 2"))
  close(t)
  wend.log("A story.")
  wend.start(wend.adventure_log.open)
  t:wait()
  hover(t, place_of(translate("Problems")))
  assert(ink.find("A story."))
  click(t, translate("Problems"))
  assert(not ink.find("A story."))
end)

wend.test("the arrows of the equipment change the member", function(t)
  wend.start(wend.inventory.open_equipment)
  click(t, ">")
  assert(ink.find("Rosalind"))
  click(t, "<")
  click(t, "<")
  assert(ink.find("Odo"))
end)

wend.test("a list scrolls by its bar and by the wheel, and neither chooses", function(t)
  local items, chosen = {}, nil
  for number = 1, 40 do items[number] = "Row " .. number .. "." end
  wend.start(function() chosen = gui.menu { items = items, rows = 4 } end)
  local list = gui.top().focused
  tap(t, on_bar(list, 1))
  assert(ink.find("Row 40.") and not ink.find("Row 1."))
  hover(t, place_of("Row 38."))
  local x, y = place_of("Row 38.")
  hover(t, x, y, "wheel=2")
  t:equal(list.selected, 36)
  t:hold(("pointer=%d,%d mouse=down"):format(on_bar(list, 1)))
  hover(t, 0, 0, "mouse=down")
  assert(ink.find("Row 1.") and not chosen)
  click(t, "Row 3.")
  t:equal(chosen, 3)
end)

wend.test("a page scrolls by its bar and by dragging", function(t)
  local paragraphs = {}
  for number = 1, 40 do paragraphs[number] = "Line " .. number .. "." end
  local page = gui.page { paragraphs = paragraphs, width = 150, height = 100 }
  gui.open(gui.panel { page })
  t:wait()
  local x, y = place_of("Line 3.")
  local _, to = place_of("Line 1.")
  t:hold(("pointer=%d,%d mouse=down"):format(x, y))
  hover(t, x, to, "mouse=down")
  t:equal({ place_of("Line 3.") }, { x, to })
  tap(t, on_bar(page, 1))
  assert(ink.find("Line 40."))
end)

wend.test("a name is spelt, and a question read and answered", function(t)
  local name, answer
  wend.start(function()
    name = wend.ask_text("?")
    answer = wend.ask("Well, now.", { "Yes", "No" })
  end)
  for _, words in ipairs { "B", "C", translate("Erase"), translate("Space"), "J", translate("Done") } do
    click(t, words)
  end
  tap(t, 1, 1)
  click(t, translate("No"))
  t:equal({ name, answer }, { "B J", 2 })
end)

wend.test("every screen that can be cancelled has a mark that closes it", function(t)
  wend.quests.start("lantern")
  for _, open in ipairs {
    wend.menus.pause, wend.menus.options, wend.menus.save, wend.menus.load, wend.inventory.open, wend.quests.open,
    wend.inventory.open_equipment, wend.adventure_log.open, require("wend.screens.controls").open,
    function() wend.shop { "potion" } end, function() gui.menu { "Rest" } end,
    function() gui.show(gui.list { items = { "Bare" } }) end,
  } do
    wend.start(open)
    close(t)
    t:equal(gui.top(), nil)
  end
end)

wend.test("the mark is not there for a player who does not point, nor where one must choose", function(t)
  wend.start(function() gui.menu { "Rest" } end)
  t:wait(0.1)
  t:equal(ink.all("stroke"), {})
  t:press("cancel")
  wend.start(function() gui.menu { "Rest", cancellable = false } end)
  hover(t, 0, 0)
  t:equal(ink.all("stroke"), {})
end)

wend.test("the wait for a key ends at once at the mark, and at a touch screen's Cancel", function(t)
  wend.start(require("wend.screens.controls").open)
  local controls, before = gui.top(), wend.input.bindings()
  for _, back_out in ipairs { close, function() t:press("cancel") end } do
    click(t, translate("Up"))
    assert(gui.top() ~= controls)
    back_out(t)
    assert(gui.top() == controls)
  end
  t:equal(wend.input.bindings(), before)
end)

wend.test("a battle is fought, and its menus left", function(t)
  local hurt
  wend.on("battle_started", function(battle) hurt = battle.enemies[2] end)
  wend.start(function() wend.battle { "bat", "bat", first = "party" } end)
  t:wait_until(gui.top)
  local commands = gui.top()
  for _, command in ipairs { "Skill", "Attack" } do
    click(t, translate(command))
    assert(gui.top() ~= commands)
    close(t)
    assert(gui.top() == commands)
  end
  click(t, translate("Attack"))
  local figure = ink.all("picture")[6]
  tap(t, figure.x + figure.width // 2, figure.y + figure.height * 2 // 3)
  t:wait_until(function() return hurt.health < 30 end, 2)
end)
