local ink = require "ink"

local gui = wend.gui

wend.test("a long choice wraps", function()
  wend.start(function() wend.ask("?", { ("I will surely help you. "):rep(3) .. "Never.", "Bye" }, { speed = 0 }) end)
  assert(ink.find("Never.") and ink.find("Bye"))
end)

wend.test("a label that has too little room rolls to its end, and starts again", function(t)
  gui.open(gui.label { text = "one\ntwo\nthree", height = 12 })
  for _, word in ipairs { "one", "two", "three", "one" } do
    t:wait_until(function() return ink.find(word) end, 4)
    t:equal(#ink.all("text"), 1)
  end
end)

wend.test("a page of a speech is drawn from its own words alone, in the colour that they were left in", function(t)
  local drawn, draw = {}, wend.Canvas.text
  function wend.Canvas:text(text, ...)
    drawn[#drawn + 1] = text
    return draw(self, text, ...)
  end
  local speech = "{color=#ff0000}a\n{{b{/color}c\n" .. ("more "):rep(999)
  wend.start(function() wend.say(speech, { lines = 1, speed = 0 }) end)
  t:wait()
  drawn = {}
  t:press("confirm")
  t:equal(drawn, { "{color=#ff0000}{{b{/color}c" })
end)
