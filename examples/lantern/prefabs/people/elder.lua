local cast = require "scripts.cast"
local story = require "scripts.story"

local function send_off()
  wend.say("I saw, child. It flew north, to the old {color=place}temple{/color} on the highland.", cast.tallow)
  if wend.ask("Eleven boats are at sea. Will you go after it?", { "I will.", "Why me?" }, cast.tallow) == 2 then
    wend.say("Because you are the keeper, and because I am ninety-one.", cast.tallow)
  end
  wend.say("We once had twelve lanterns that could carry that flame. This is the last.", cast.tallow)
  story.give("lantern")
  wend.say("Only Sable can wake it. Cross the meadow's bridge, and go west to her {color=place}grove{/color}.",
    cast.tallow)
  wend.say("And take twenty coins to Marigold's shop. Heroes always forget lunch.", cast.tallow)
  wend.sound.play("sounds/coin.wav")
  wend.inventory.earn(20)
  wend.quests.advance("flame", "mage")
end

---@type Prefab
return {
  extends = "friendly",
  sprite = { sheet = "art/elder.json", shadow = 12 },
  on_interact = function()
    if wend.inventory.count("lantern") == 0 then
      wend.cutscene(send_off)
    elseif story.stage() == "home" then
      wend.say("Don't show it to me. Show it to the sea!", cast.tallow)
    else
      wend.say("Sit a moment, and have some soup. There. Now off you go.", cast.tallow)
      wend.sound.play("sounds/heart.wav")
      story.heal()
    end
  end,
}
