-- No way through the screens loses a save.
local function play_for(t, seconds, name)
  wend.saved.name = name
  t:wait(seconds)
  wend.save("autosave")
  t:wait()
end

local function begin(t)
  wend.return_to_title()
  t:wait(0.1)
  t:choose("New game")
end

local function slots()
  local names = {}
  for index, save in ipairs(wend.saves()) do names[index] = save.slot end
  table.sort(names)
  return table.concat(names, " ")
end

local function load(t, slot)
  wend.load(slot)
  t:wait(0.1)
  return wend.saved.name
end

wend.test("new games, however many, leave a long game's autosave, and only a few of their own", function(t)
  play_for(t, 301, "long")
  for number = 1, 6 do
    begin(t)
    play_for(t, number / 10, "short " .. number)
  end
  t:equal(slots(), "autosave autosave-2 autosave-3 autosave-4")
  t:equal(load(t, "autosave"), "short 6")
  t:equal(load(t, "autosave-2"), "long")
  play_for(t, 1, "longer")
  t:equal(load(t, "autosave"), "longer")
  t:contains({ load(t, "autosave-3"), load(t, "autosave-4") }, "short 6")
end)

wend.test("going on with one game makes no copies", function(t)
  play_for(t, 1, "one")
  load(t, "autosave")
  wend.save("1")
  play_for(t, 1, "one")
  load(t, "1")
  play_for(t, 1, "one")
  t:equal(slots(), "1 autosave")
end)

wend.test("going back to another game keeps this one's autosave, even where a slot is saved first", function(t)
  t:wait(2)
  wend.save("1")
  begin(t)
  play_for(t, 1, "second")
  load(t, "1")
  wend.save("1")
  load(t, "1")
  play_for(t, 1, "first")
  t:equal(load(t, "autosave-2"), "second")
end)

--- Has the screens find a save that is not this game's doing.
local function save_elsewhere(minutes)
  function wend.saves() return { { slot = "1", map = "cave.tmx", area = "", play_time = 60 * minutes } } end
end

local function is_asking() return wend.gui.top().focused.items[1] == "Yes" end

wend.test("a slot that is filled from elsewhere is shown, and is replaced only as it was shown", function(t)
  local written = 0
  wend.on("after_save", function() written = written + 1 end)
  wend.start(wend.menus.save)
  local list = wend.gui.top().focused
  t:wait()
  save_elsewhere(5)
  t:press("confirm")
  assert(is_asking())
  t:equal(list.items[1].detail, "0:05")
  save_elsewhere(6)
  t:choose("Yes")
  t:equal({ is_asking(), written }, { true, 0 })
  t:choose("Yes")
  t:equal({ is_asking(), written }, { false, 1 })
  save_elsewhere(7)
  wend.emit("saves_changed")
  t:equal(list.items[1].detail, "0:07")
end)
