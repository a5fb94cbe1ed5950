return {
  extends = "rigid_body",
  sprite = { sheet = "art/crate.json" },
  -- It is told each tick that someone pushes.
  on_blocked = function(_, other)
    if other ~= wend.party.leader then return end
    wend.sound.play("sounds/push.wav")
    wend.wait(0.3)
  end,
}
