local kit = require "tests.support.kit"

local TILES = "art/tiles.png"

wend.test("conversations", function(t)
  kit.start(wend.say, "Hello, %{name}!", {
    name = "Ann", portrait = TILES, values = { name = "Ash" }, anchor = "top", lines = 2, speed = 0,
    sound = "sounds/tick.wav", pause = true, translate = true,
  })
  t:equal(wend.dialogue.current, { text = "Hello, Ash!", name = "Ann" })
  t:equal({ t:read(), t.heard }, { "Hello, Ash!", { "Hello, Ash!" } })

  local answer = kit.start(wend.ask, "Tea?", { "Yes", "No", "Later" }, { selected = 2, cancel = 3 })
  t:read()
  t:equal(wend.dialogue.current.choices, { "Yes", "No", "Later" })
  t:press("cancel")
  t:equal(answer[1], 3)

  answer = kit.start(wend.ask_text, "Who?", { text = "A", max_length = 3, letters = "abc", pause = true })
  t:wait(0.1)
  t:type("shes")
  t:press("confirm")
  t:wait(0.1)
  t:equal(answer[1], "Ash")

  wend.dialogue.skipping = true
  assert(kit.start(wend.say, "Unseen.").ended)
end)

wend.test("text and pictures", function(t)
  local measure = wend.text.measure("one {pause=0.5}two", { font = "large", width = 50, line_spacing = 1 })
  t:equal({ #measure.line_ends, measure.pauses, measure.height }, {
    2, { { letter = 4, ticks = 30 } }, 2 * measure.line_height,
  })
  t:equal(wend.text.escape("{a}"), "{{a}")
  t:equal({ { wend.view_size() }, { wend.gui.size() }, { wend.picture_size(TILES) } },
    { { 320, 180 }, { 320, 180 }, { 144, 16 } })
  local sheet = wend.sheet(require "figure")
  kit.expect(t, sheet, { width = 16, height = 24, origin_x = 8 })
  t:near(sheet.animations.attack, 0.2, 0.01)
end)

wend.test("canvases", function(t)
  local canvas = wend.canvas { order = 5, scale = 1 }
  canvas:box(0, 0, 9, 9, "#ff0000")
  canvas:clear()
  canvas:box(0, 0, 320, 180, "#202030")
  canvas:outline(4, 4, 20, 12, "#ffffff")
  canvas:line(30, 4, 60, 4, "#00ff00")
  canvas:sprite({ sheet = TILES, frame_width = 16, frame_height = 16, frame = 4 }, 4, 24, {
    tint = "#ffffff", scale = 2, flip_x = true,
  })
  canvas:panel(TILES, 50, 24, 144, 16, { border = 2, tint = "#ffffff" })
  canvas:clip(0, 0, 0, 0) -- Fonts come from the system's packages, so no letter is compared.
  canvas:text("{color=gold}Hi{/color}", 0, 0, {
    align = "left", color = "#ffffff", colors = { gold = "#ffd700" }, shadow = "#000000", first_line = 1, lines = 1,
    letters = 1,
  })
  canvas:clip()
  canvas:move_to(0, 0)
  canvas:tint("#ffffff")
  for _, options in ipairs { { world = true }, { follow = wend.party.leader }, { order = 6 } } do
    local hidden = wend.canvas(options)
    hidden:box(0, 0, 99, 99, "#ff00ff")
    if options.order then hidden:show(false) else hidden:close() end
  end
  t:screenshot("canvas")
end)

wend.test("widgets", function(t)
  local told = {}
  local function tell(name) return function(value) told[name] = value end end
  local list = wend.gui.list {
    items = { "A", { text = "B", icon = TILES, detail = 3, color = "good", disabled = true }, "C" },
    selected = 1, columns = 1, rows = 3, cursor = true, empty = "None",
    on_select = tell "select", on_adjust = tell "adjust",
  }
  local label = wend.gui.label { text = "Hi", color = "accent", font = "large", align = "center" }
  local page = wend.gui.page {
    paragraphs = { "a", { text = "b", color = "dim" } }, from_end = true, gap = 1, height = 12,
  }
  local root = wend.gui.overlay {
    wend.gui.panel {
      anchor = "top_left", margin = 4, x = 1, y = 2, width = 200, padding = 3, gap = 1, align = "stretch",
      wend.gui.row {
        justify = "center", label, wend.gui.image { picture = TILES, tint = "text", scale = 1, flip_x = true },
        wend.gui.bar { value = 1, max = 2, color = "bad", visible = false },
      },
      wend.gui.column { list, page, wend.gui.drawing { height = 4, draw = function(_, box) told.box = box end } },
    },
  }
  local screen = wend.gui.open(root, {
    pause = true, dim = true, cancellable = true, focus = list, on_action = tell "action", on_update = tell "update",
  })
  local choice = kit.start(function() return screen:wait() end)
  t:equal({ wend.gui.top(), screen.root, screen.focused, root[1].box.x }, { screen, root, list, 5 })
  t:wait()
  t:press("right", "down", "down", "confirm")
  kit.expect(t, told, { select = 3, adjust = 1, action = "confirm", update = screen })
  t:equal({ choice[1], choice[2], told.box.height }, { 3, list, 4 })
  list:set { on_choose = tell "choose" }
  page:scroll(-1)
  screen:focus(list)
  t:press("confirm")
  t:equal(told.choose, 3)
  choice = kit.start(function() return screen:wait() end)
  screen:finish("done")
  screen:close()
  t:equal({ choice[1], wend.gui.top() }, { "done" })

  local field = wend.gui.text_field { text = "a", max_length = 3, on_change = tell "change" }
  choice = kit.start(wend.gui.show, field)
  field:type("bcd")
  t:wait()
  t:press("confirm")
  t:equal({ choice[1], told.change }, { "abc", "abc" })

  choice = kit.start(wend.gui.menu, { "Rest", "Leave", title = "Inn" })
  t:choose("Leave")
  t:equal({ choice[1], choice[2] }, { 2, "Leave" })
  wend.gui.hud(wend.gui.label "HP")
  t:equal({ wend.gui.show_hud(false), wend.gui.show_hud(true) }, { true, false })
  t:equal(wend.gui.theme().colors.accent, "#7fd4ff")
end)

wend.test("the built-in screens", function(t)
  for _, open in ipairs {
    wend.menus.pause, wend.menus.options, wend.menus.save, wend.menus.load, wend.inventory.open,
    wend.inventory.open_equipment, wend.quests.open,
    function() wend.adventure_log.open { filter = "story", pause = true } end,
  } do
    local visit = kit.start(open)
    t:wait()
    assert(wend.gui.top() and not visit.ended)
    t:press("cancel")
    assert(visit.ended)
  end
  for _, name in ipairs { "items", "equipment", "journal", "log", "save", "load", "options", "title", "quit" } do
    wend.menus.remove("pause", name)
  end
  for _, name in ipairs { "new_game", "continue", "load", "options", "quit" } do wend.menus.remove("title", name) end
  local function yes() return true end
  wend.menus.add("pause", {
    name = "nap", text = "Nap", shown = yes, enabled = yes, action = function() wend.saved.napped = true end,
  }, "resume")
  t:press("menu", "confirm")
  assert(wend.saved.napped)
end)

wend.test("items and shops", function(t)
  local hero = wend.party.leader
  local heard = kit.listen("item_added", "item_removed", "item_used", "item_bought", "item_sold", "money_changed",
    "equipment_changed")
  t:equal({ wend.inventory.add("tea", 5), wend.inventory.remove("tea"), wend.inventory.count("tea") }, { 3, true, 2 })
  t:equal({ heard.item_added, heard.item_removed }, { { "tea", 3 }, { "tea", 1 } })
  t:equal(wend.inventory.list(), {
    { item = "tea", count = 2, name = wend.inventory.name("tea"), description = "Hot.",
      definition = wend.inventory.definition("tea") },
  })
  t:equal({ wend.inventory.use("tea"), wend.inventory.can_use("tea", hero), heard.item_used },
    { true, false, { "tea", hero } })
  wend.inventory.add("flute")
  t:equal({ wend.inventory.use("flute", hero), wend.inventory.count("flute") }, { true, 1 })

  wend.inventory.add("staff")
  assert(wend.inventory.can_equip(hero, "staff") and wend.inventory.equip(hero, "staff"))
  t:equal({ wend.inventory.equipped(hero), heard.equipment_changed }, { { hand = "staff" }, { hero, "hand", "staff" } })
  local fighter = wend.fighter(hero)
  t:equal({ fighter:stat("magic"), fighter:takes("fire"), fighter:weapon() }, { 5, 0.5, "bolt" })
  t:equal(wend.inventory.unequip(hero, "hand"), "staff")

  wend.inventory.earn(10)
  t:equal({ wend.inventory.pay(11), wend.inventory.pay(2), heard.money_changed }, { false, true, { 8, -2 } })
  kit.start(wend.shop, { { item = "tea", price = 5 }, title = "Shop", buys = 0.25 })
  t:wait()
  t:press("confirm", "confirm", "right", "confirm", "confirm", "cancel")
  t:equal({ heard.item_bought, heard.item_sold, wend.inventory.money() }, { { "tea", 1 }, { "tea", 1 }, 4 })
end)

wend.test("quests", function(t)
  local heard = kit.listen("quest_started", "quest_advanced", "quest_finished")
  t:equal(wend.quests.status("cat"), "unknown")
  assert(wend.quests.start("cat") and wend.quests.advance("cat", "shore"))
  t:equal({ wend.quests.stage("cat") }, { 2, "shore" })
  t:equal(wend.quests.list(), {
    { quest = "cat", title = "The cat", description = "Lost.", stage = 2, text = "Look.", done = { "Ask." },
      finished = false },
  })
  assert(wend.quests.finish("cat") and wend.quests.status("cat") == "finished")
  t:equal(heard, { quest_started = { "cat" }, quest_advanced = { "cat", 2, "shore" }, quest_finished = { "cat" } })
end)
