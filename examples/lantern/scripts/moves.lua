-- The sounds and poses of lifting, throwing, hopping and falling.

wend.on("hop", function() wend.sound.play("sounds/jump.wav") end)

wend.on("unsafe_ground", function() wend.sound.play("sounds/fall.wav") end)

wend.on("throw", function() wend.sound.play("sounds/throw.wav") end)

wend.on("lift", function(thing, carrier)
  wend.sound.play("sounds/lift.wav")
  repeat
    carrier.sprite.animation = carrier.walking and "carry" or "hold"
    wend.wait()
  until not thing.alive or carrier.carried ~= thing
  carrier.sprite.animation = nil
end)
