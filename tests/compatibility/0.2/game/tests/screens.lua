wend.test("tabs wait for a click", function(t)
  local tabs = wend.gui.list { items = { "A", "B" }, columns = 2, tabs = true, anchor = "top_left", width = 80 }
  wend.gui.open(tabs)
  t:wait()
  t:hold("pointer=60,5")
  t:equal(tabs.selected, 1)
  t:hold("pointer=60,5 mouse=down")
  t:equal(tabs.selected, 2)
end)
