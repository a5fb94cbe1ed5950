-- Which keys the screens name, and which actions they hear.
local ink = require "ink"

local function keys_of_menu() return wend.input.bindings()[9].keys end

wend.test("on_action sees the game's own actions, and those that it does not keep go on", function(t)
  local seen, heard, keeps = {}, 0, false
  wend.gui.open(wend.gui.list { items = { "Bow" } }, {
    on_action = function(action)
      seen[#seen + 1] = action
      return keeps
    end,
    on_update = function() heard = heard + (wend.input.pressed("dash") and 1 or 0) end,
  })
  t:wait()
  t:press("dash up")
  keeps = true
  t:press("dash")
  t:equal({ seen, heard }, { { "dash", "up", "dash" }, 0 })
  keeps = false
  t:press("dash")
  t:equal(heard, 1)
end)

wend.test("the menu's second key gives way to any action that wants it", function(t)
  t:equal(keys_of_menu(), { "Escape", "Tab" })
  wend.input.bind("dash", { keys = { "tab" } })
  t:equal(keys_of_menu(), { "Escape", "M" })
  wend.input.bind("use", { keys = { "M", "P" } })
  t:equal(keys_of_menu(), { "Escape" })
end)

wend.test("keys are named as they are printed, which moves no row", function(t)
  local function rows(printed)
    wend.emit("_devices", "none", printed)
    wend.start(require("wend.screens.controls").open)
    local list = wend.gui.top().focused
    t:wait()
    t:press("cancel")
    return list.items[1].detail, list.box
  end
  local _, usual = rows {}
  t:equal({ rows { W = "Z" } }, { "Up, Z (↑)", usual })
  t:equal(select(2, rows { W = ("wide "):rep(20) }), usual)
end)

wend.test("a new player is shown the keys that are bound, once, and only while free to walk", function(t)
  t:wait(0.5)
  assert(not ink.find("Attack"), "it shows with no window")
  wend.input.bind("attack", { keys = { "Q" } })
  local lock = wend.input.lock()
  wend.emit("_devices", "keys", { Q = "A" })
  t:wait(11)
  assert(not ink.find("Attack"))
  lock:cancel()
  t:wait(0.5)
  assert(ink.find("A Attack") and ink.find("Escape/Tab Menu") and ink.find("Left Shift Dash"))
  t:wait(10)
  assert(not ink.find("Attack"))

  wend.new_game()
  t:wait()
  wend.emit("_devices", "keys", {})
  t:wait(0.5)
  assert(not require("ink").find("Attack"))
end)
