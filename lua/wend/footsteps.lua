-- The leader's steps sound as its ground says.
wend.on("step", function(walker, ground)
  local rules = wend.settings.grounds and wend.settings.grounds[ground]
  if rules and rules.footsteps and walker == wend.party.leader then wend.sound.play(rules.footsteps) end
end)
