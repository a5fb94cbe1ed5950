wend.test("the game hears of what changes outside it", function(t)
  local heard = {}
  wend.on("full_screen_changed", function(is_on) heard.full_screen = is_on end)
  wend.on("saves_changed", function() heard.slot = wend.saves()[1].slot end)
  t:hold('full_screen=on stored="other.save.json":"damaged"')
  t:equal(heard, { full_screen = true, slot = "other" })
  t:equal(wend.full_screen, true)
end)

wend.test("a touch button is hidden, and its keys stay", function(t)
  local before = wend.input.bindings()
  wend.input.bind("attack", { touch = false })
  t:equal(wend.input.bindings(), before)
end)
