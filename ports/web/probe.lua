-- ports/web/check puts this before the sample's game.lua. It prints what the check watches, as JSON, when that changes.
wend.on("press", function(_, action)
  print("press " .. action)
  if action == "use" then wend.save("quick") end
end)

local printed
wend.system(function()
  local hero, slots = wend.party.leader, {}
  for index, save in ipairs(wend.saves()) do slots[index] = ('"%s"'):format(save.slot) end
  local state = ('{"x": %s, "has_screen": %s, "saves": [%s]}'):format(
    hero and hero.x or "null", wend.gui.top() ~= nil, table.concat(slots, ", "))
  if state ~= printed then print(state) end
  printed = state
end, { while_paused = true })
