-- The leader's steps sound as its ground says.
wend.on("_leader_step", function(_, ground)
  local rules = wend.settings.grounds and wend.settings.grounds[ground]
  if rules and rules.footsteps then wend.sound.play(rules.footsteps) end
end)
