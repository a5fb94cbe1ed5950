wend.on("press", function(hero, action)
  if action == "blink" then hero.x = math.random(16, 96) end
  if action == "use" then error("the wand is broken") end
end)
