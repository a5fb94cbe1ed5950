-- The leader's steps sound as its ground says.
local leader = require "wend.leader"

leader.on("step", function(_, ground)
  local rules = wend.settings.grounds and wend.settings.grounds[ground]
  if rules and rules.footsteps then wend.sound.play(rules.footsteps) end
end)
