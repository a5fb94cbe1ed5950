local cast = require "scripts.cast"
local story = require "scripts.story"

return {
  on_enter = function()
    if story.stage() ~= "cave" then return end
    wend.cutscene(function()
      wend.wait(0.6)
      wend.say("Wing dust on the carpet. It is here. Let me see to those bruises first.", cast.sable)
      wend.sound.play("sounds/heart.wav")
      story.heal()
      wend.quests.advance("flame", "temple")
    end)
  end,
}
