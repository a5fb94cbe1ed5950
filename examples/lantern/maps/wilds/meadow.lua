local cast = require "scripts.cast"
local story = require "scripts.story"

return {
  on_trigger = function(trigger, hero)
    if trigger.name ~= "cave_mouth" or story.stage() ~= "mage" then return end
    wend.cutscene(function()
      wend.say("Pitch black, and my lantern is cold. I need Sable first.", cast.wren)
      hero:walk_to(trigger.x, trigger.y + 40)
    end)
  end,
}
