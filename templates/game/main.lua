-- Runs each time a game is started or loaded.

wend.on("hurt", function(fighter)
  wend.sound.play(wend.party.has(fighter) and "sounds/hurt.ogg" or "sounds/hit.ogg")
end)

wend.on("die", function(fighter)
  if not fighter:is("enemy") then return end
  wend.sound.play("sounds/defeat.ogg")
  wend.effects.particles { x = fighter.x, y = fighter.y - 6, count = 16, color = { "#f9f5ea", "#8adaea" } }
end)
